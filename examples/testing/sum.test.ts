import { checkConventions, createMachine, load } from 'millipedes';
import { expect, test } from 'vitest';

const program = await load(`${import.meta.dirname}/sum.asm`);

test('sum adds up an array and keeps the conventions', () => {
  expect(createMachine(program).call('sum', [{ words: [1, 2, -9] }, 3]).v0).toBe(-6);
  expect(createMachine(program).call('sum', [{ words: [5] }, 0]).v0).toBe(0);
  expect(checkConventions(program)).toEqual([]);
});
