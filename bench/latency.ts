// Short and huge programs as whole processes: starting up, and whether translating ever hurts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIPS, median, report, runProcess, type Settings, scratch } from './measure.ts';

const HELLO = 'examples/programs/hello.asm';
const EXIT = 'li $v0, 10\nsyscall\n';

/** Median milliseconds of each command. They take turns, so that all meet the same noise. */
function race(rounds: number, commands: string[][]): number[] {
  const times = Array.from({ length: rounds }, () =>
    commands.map((words) => runProcess(words).seconds),
  );
  return commands.map((_, index) => 1000 * median(times.map((round) => round[index])));
}

function sourceFile(name: string, text: string): string {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}

/** A loop around `labels` blocks of five lines each. */
function longLoop(labels: number, passes: number): string {
  const block = (index: number): string =>
    `l${index}: addiu $t0, $t0, ${index % 100}\nsw $t0, 0($sp)\nlw $t1, 0($sp)\nxor $t2, $t2, $t1\nbeq $t2, $sp, l${index + 1}\n`;
  const blocks = Array.from({ length: labels }, (_, index) => block(index)).join('');
  return `li $s0, ${passes}\n${blocks}l${labels}: addiu $s0, $s0, -1\nbeqz $s0, done\nj l0\ndone: ${EXIT}`;
}

export function benchLatency({ runs, mars }: Settings): void {
  const commands = [
    [process.execPath, '-e', '0'],
    [...MIPS, 'run', HELLO],
  ];
  const [node, hello] = race(7 * runs, commands);
  report('node -e 0', node, 'ms');
  report('Hello world, beyond that', hello - node, 'ms');
  if (mars)
    report('Hello world in MARS', race(runs, [['java', '-jar', mars, 'nc', HELLO]])[0], 'ms');

  const programs = {
    '50 words, 50,000 instructions': longLoop(10, 1000),
    '50 words, 500,000 instructions': longLoop(10, 10_000),
    '90,000 words, run once': longLoop(18_000, 1),
    '90,000 words, run 100 times': longLoop(18_000, 100),
    '90,000 words, run 5,000 times': longLoop(18_000, 5000),
  };
  for (const [what, text] of Object.entries(programs)) {
    const words = [...MIPS, 'run', sourceFile('loop.asm', text)];
    const [auto, interpreted] = race(runs, [words, [...words, '--engine', 'interpreter']]);
    report(what, auto, `ms (interpreter: ${Math.round(interpreted)})`);
  }
  const huge = [
    ...MIPS,
    'asm',
    sourceFile('huge.asm', longLoop(20_000, 1)),
    '-o',
    join(scratch, 'words'),
  ];
  report('Assembling 100,000 lines with 20,000 labels, whole process', race(runs, [huge])[0], 'ms');
}
