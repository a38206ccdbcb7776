/** `mips run`: runs a program without a window. */
import { DEFAULT_FRAMES, Machine, missingDisplayHint, runToEnd } from '@millipedes/machine';
import type { Command } from 'commander';
import { CommandError } from '../exit.ts';
import { examples } from '../help.ts';
import {
  addInputOptions,
  addLimitOptions,
  type InputOptions,
  machineOptions,
  readKeyScript,
  runLimits,
} from '../input-options.ts';
import { printNote, stdio } from '../messages.ts';
import { integerBetween } from '../option-values.ts';
import { announceEnding, exitCodeOf } from '../run/ending.ts';
import { type PictureOptions, PictureWriter } from '../run/pictures.ts';
import { addSourceOptions, loadProject, type SourceOptions } from '../source-options.ts';

interface RunOptions extends SourceOptions, InputOptions, PictureOptions {
  readonly stats?: boolean;
}

const MAX_SCALE = 32;

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('run a program without a window, and save its frames as pictures')
    .option('--png <dir>', 'write each frame there, from frame-00001.png')
    .option('--every <n>', 'keep only every nth frame', integerBetween(1, 1e9), 1)
    .option('--screenshot <file>', 'write the picture at the end as a PNG')
    .option('--scale <n>', 'pixels for each LED or bitmap unit', integerBetween(1, MAX_SCALE), 1)
    .option('--stats', 'count instructions, frames and time, on stderr')
    .addHelpText(
      'after',
      examples(
        'mips run hello.asm',
        'mips run my-game --frames 300 --keys "2-4:b 30-60:left" --png out',
      ),
    );
  addSourceOptions(addLimitOptions(addInputOptions(command))).action(run);
}

async function run(paths: string[], options: RunOptions): Promise<void> {
  const script = readKeyScript(options);
  const project = await loadProject(paths, options);
  const machine = new Machine(project.program, machineOptions(project, script, options));
  const pictures = machine.display && new PictureWriter(machine.display, options);
  if (!pictures && (options.png ?? options.screenshot) !== undefined) {
    throw new CommandError(
      'there is no display to take pictures of; add --display led or --display bitmap',
    );
  }

  const started = performance.now();
  const limits = runLimits(script, options);
  const ending = runToEnd(machine, {
    ...limits,
    onFrame() {
      pictures?.frameEnded(machine.frame);
      stdio.flush();
    },
  });
  pictures?.runEnded();

  announceEnding(machine, ending);
  if (ending.kind === 'frames' && limits.frames === undefined) {
    printNote(`stopped after ${DEFAULT_FRAMES} frames; --frames N sets another number`);
  }
  const hint = missingDisplayHint(machine);
  if (hint) printNote(hint);
  if (options.stats) printStatistics(machine, performance.now() - started);
  process.exitCode = exitCodeOf(ending);
}

function printStatistics({ cpu, frame, time }: Machine, milliseconds: number): void {
  const translated = (100 * cpu.translatedSteps) / Math.max(cpu.steps, 1);
  stdio.writeError(
    [
      `instructions: ${cpu.steps}`,
      `translated:   ${translated.toFixed(1)}%`,
      `frames:       ${frame}`,
      `program time: ${(time / 1000).toFixed(3)} s`,
      `real time:    ${(milliseconds / 1000).toFixed(3)} s`,
      `speed:        ${(cpu.steps / milliseconds / 1000).toFixed(1)} million instructions a second\n`,
    ].join('\n'),
  );
}
