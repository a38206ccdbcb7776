import { expect, it } from 'vitest';
import { ConsoleLog } from './console-log.ts';

const at = (steps, outputCount) => ({ cpu: { steps }, outputCount });

it('shows the console as it was at any moment, and forgets a future that is given up', () => {
  const log = new ConsoleLog();
  log.print('n? ', at(3, 1));
  log.echo('5\n', at(4, 1));
  log.print('10', at(9, 2));
  const moments = [at(0, 0), at(4, 1), at(5, 1), at(9, 2)];
  expect(moments.map((moment) => log.textAt(moment))).toEqual(['', 'n? ', 'n? 5\n', 'n? 5\n10']);
  log.forgetFuture(at(4, 1));
  expect(log.textAt(at(9, 2))).toBe('n? ');
});

it('shows only the end of endless output', () => {
  const log = new ConsoleLog();
  for (let count = 1; count <= 300_000; count++) log.print(`${count}\n`, at(count, count));
  const text = log.textAt(at(300_000, 300_000));
  expect([text.length < 30_000, text.endsWith('\n300000\n')]).toEqual([true, true]);
});
