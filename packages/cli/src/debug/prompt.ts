/** Takes commands from the flags, a file and then stdin, and carries them out. */
import { DebugError } from '@millipedes/debugger';
import { HostError, isTerminal, readInputFile } from '@millipedes/host';
import { decodeText } from '@millipedes/project';
import type { DebugOptions } from '../commands/debug.ts';
import { CommandError, ExitCode } from '../exit.ts';
import { readKeyScript } from '../input-options.ts';
import { printError } from '../messages.ts';
import { loadProject } from '../source-options.ts';
import { completions, parseCommand } from './commands.ts';
import { describePresent } from './describe.ts';
import { INTERRUPTED, LineReader } from './line-reader.ts';
import { Session } from './session.ts';

const PROMPT = '(mips) ';
const MAX_FILE_BYTES = 16 << 20;

interface ScriptLine {
  readonly text: string;
  /** What to put before an error. */
  readonly source: string;
}

export async function debug(paths: string[], options: DebugOptions): Promise<void> {
  const script = scriptOf(options);
  const keys = readKeyScript(options);
  const stdin = options.stdin ? readInputFile(options.stdin, MAX_FILE_BYTES) : undefined;
  const project = await loadProject(paths, options);

  // Beside a script, a pipe belongs to the program.
  const prompts = !options.batch && (isTerminal(0) || script.length === 0);
  const interactive = prompts && isTerminal(0);
  const reader = new LineReader((line) => completions(session, line));
  const session = new Session(project, keys, { ...options, stdin, interactive }, reader);
  try {
    if (interactive) session.say('Type `help` for the commands, and `quit` to leave.');
    session.say(...describePresent(session.debugger));
    let succeeded = true;
    for (const { text, source } of script) {
      if (!session.isOver) succeeded = (await perform(session, text, true, source)) && succeeded;
    }
    if (prompts) succeeded = (await converse(session, reader, interactive)) && succeeded;
    if (!succeeded && !interactive) process.exitCode = ExitCode.usage;
  } finally {
    reader.close();
  }
}

function scriptOf({ command: path, ex = [] }: DebugOptions): ScriptLine[] {
  const lines = path ? decodeText(readInputFile(path, MAX_FILE_BYTES)).split(/\r\n?|\n/) : [];
  return [
    ...lines.map((text, index) => ({ text, source: `${path} line ${index + 1}: ` })),
    ...ex.map((text) => ({ text, source: '' })),
  ];
}

/** Tells whether every command succeeded. */
async function converse(
  session: Session,
  reader: LineReader,
  interactive: boolean,
): Promise<boolean> {
  let succeeded = true;
  while (!session.isOver) {
    session.endLine();
    const line = await reader.read(PROMPT);
    if (line === undefined) break;
    if (line === INTERRUPTED) continue;
    const text = interactive && line.trim() === '' ? session.repeatable : line;
    succeeded = (await perform(session, text, !interactive)) && succeeded;
  }
  return succeeded;
}

/** A scripted command is echoed, so that the output reads as a conversation. */
async function perform(
  session: Session,
  line: string,
  echoes: boolean,
  source = '',
): Promise<boolean> {
  const text = line.trim();
  if (text === '' || text.startsWith('#')) return true;
  if (echoes) session.say(PROMPT + text);
  try {
    session.repeatable = '';
    const { command, argument } = parseCommand(text);
    if (command.repeats) session.repeatable = command.repeats === 'bare' ? command.name : text;
    await command.run(session, argument);
    return true;
  } catch (error) {
    const known = [DebugError, HostError, CommandError].some((kind) => error instanceof kind);
    if (!known) throw error;
    session.endLine();
    printError(source + (error as Error).message);
    return false;
  }
}
