/** The command line that makes a run again, for a POSIX shell. */
import type { Replay } from '../verdict.ts';

export function shellWord(word: string): string {
  return /^[\w./:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function replayCommand(source: string, flags: readonly string[], replay: Replay): string {
  const { seed, frames, steps, keys, stdin } = replay;
  const words = [
    ...['mips', 'run', source, ...flags],
    ...(seed === 0 ? [] : [`--seed=${seed}`]),
    ...(keys ? ['--keys', keys] : []),
    ...(frames ? ['--frames', `${frames}`] : []),
    ...(steps ? ['--max-steps', `${steps}`] : []),
    ...(frames && keys ? ['--gif', 'replay.gif', '--scale', '4'] : []),
  ];
  const command = words.map(shellWord).join(' ');
  if (!stdin) return frames ? command : `${command} < /dev/null`;
  return `printf %b ${shellWord(stdin.replaceAll('\\', '\\\\').replaceAll('\n', '\\n'))} | ${command}`;
}
