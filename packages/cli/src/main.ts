/** The `mips` command: lists its subcommands, and turns whatever they throw into an exit code. */
import { HostError, InputOutputError, OutputClosed } from '@millipedes/host';
import { isAssemblyName } from '@millipedes/project';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { addAsmCommand } from './commands/asm.ts';
import { addCheckCommand } from './commands/check.ts';
import { addDebugCommand } from './commands/debug.ts';
import { addDisasmCommand } from './commands/disasm.ts';
import { addExportCommand } from './commands/export.ts';
import { addGradeCommand, addMergeCommand } from './commands/grade.ts';
import { addHelpCommand } from './commands/help.ts';
import { addMarsCommand } from './commands/mars.ts';
import { addNewCommand } from './commands/new.ts';
import { addPlayCommand } from './commands/play.ts';
import { addRunCommand } from './commands/run.ts';
import { CommandError, ExitCode } from './exit.ts';
import { examples } from './help.ts';
import { printError, stdio } from './messages.ts';

// biome-ignore format: one command a line, in the order of the help
const COMMANDS: readonly ((program: Command) => void)[] = [
  addNewCommand,
  addRunCommand,
  addPlayCommand,
  addDebugCommand,
  addExportCommand,
  addCheckCommand,
  addGradeCommand,
  addMergeCommand,
  addAsmCommand,
  addDisasmCommand,
  addMarsCommand,
  addHelpCommand,
];

function createProgram(): Command {
  const program = new Command('mips')
    .description('Assemble, run, play, check and grade MIPS programs written for MARS.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({
      writeOut: (text) => stdio.write(text),
      writeErr: (text) => stdio.writeError(text),
    })
    .addHelpText('after', examples('mips run hello.asm', 'mips help run'));
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}

function exitCodeAfter(error: unknown): number {
  if (error instanceof OutputClosed) return ExitCode.success;
  if (error instanceof CommanderError)
    return error.exitCode === 0 ? ExitCode.success : ExitCode.usage;
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof CommandError) {
    if (message) printError(message);
    return error.exitCode;
  }
  if (error instanceof HostError) {
    printError(message);
    return error instanceof InputOutputError ? ExitCode.inputOutput : ExitCode.usage;
  }
  if (process.env.MIPS_TRACE && error instanceof Error) stdio.writeError(`${error.stack}\n`);
  printError(`a fault in mips itself: ${message} (MIPS_TRACE=1 shows where)`);
  return ExitCode.internalError;
}

/** The last of the output is written first, and that can fail too. */
function finish(error?: unknown): void {
  try {
    if (error !== undefined) process.exitCode = exitCodeAfter(error);
    stdio.flush();
  } catch (outputError) {
    process.exitCode = exitCodeAfter(outputError);
  }
}

process.on('uncaughtException', (error) => {
  finish(error);
  process.exit();
});

async function main([first]: readonly string[]): Promise<void> {
  if (first && isAssemblyName(first))
    throw new CommandError(`a command comes first, as in: mips run ${first}`);
  await createProgram().parseAsync();
}

main(process.argv.slice(2)).then(() => finish(), finish);
