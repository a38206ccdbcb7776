// The games under `mips check`, played by their own demonstrations.
import { expect, test } from 'vitest';
import { mips } from '../support/command.ts';

test.each(['breakout', 'dubdug'])('%s is clean, with a comment above each function', (name) => {
  const folder = `examples/${name}`;
  const { status, stdout } = mips([
    'check',
    folder,
    '--keys',
    `${folder}/demo.keys`,
    '--format=json',
  ]);
  const { findings, functions } = JSON.parse(stdout);
  expect({ status, findings }).toEqual({ status: 0, findings: [] });
  expect(
    functions.filter(({ name, headerComment }) => !headerComment?.includes(`${name}(`)),
  ).toEqual([]);
});
