// Breakout's rubric gives the game full marks, and each broken copy loses the rule it breaks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mips } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';

const GAME = 'examples/breakout';

/** By the item that must notice: a file, a text in it, and what replaces that text. */
const FAULTS = {
  'paddle-on-screen': ['model_paddle.asm', 'ble   t0, t2, _place', 'j _place'],
  'paddle-rebound': ['model_flight.asm', 'bltz  v0, _return', 'j _return'],
  'brick-vanishes': ['model_bricks.asm', 'sb    t1, bricks(t0)', ''],
  score: ['model_bricks.asm', 'jal   game_add_points', ''],
};

function submission(name, [file, text, replacement] = []) {
  return readdirSync(GAME)
    .filter((each) => each.endsWith('.asm'))
    .map((each) => {
      const source = readFileSync(join(GAME, each), 'utf8');
      return [`class/${name}/${each}`, each === file ? source.replace(text, replacement) : source];
    });
}

test('the game passes every item, and each fault fails its own', { timeout: 120_000 }, () => {
  const broken = Object.entries(FAULTS).flatMap(([item, fault]) => submission(item, fault));
  const folder = folderWith(Object.fromEntries([...submission('whole'), ...broken]));
  const out = join(folder, 'results');
  const rubric = 'examples/rubrics/breakout.yaml';
  const { status, stderr } = mips([
    'grade',
    rubric,
    join(folder, 'class'),
    '--out',
    out,
    '--jobs=1',
  ]);
  expect(status, stderr).toBe(0);

  const itemsOf = (name) =>
    JSON.parse(readFileSync(join(out, 'students', name, 'evidence.json'), 'utf8')).items;
  expect(itemsOf('whole').filter((item) => item.status !== 'pass')).toEqual([]);
  expect(itemsOf('whole').reduce((sum, { score }) => sum + score, 0)).toBe(100);
  for (const name of Object.keys(FAULTS)) {
    const statuses = Object.fromEntries(itemsOf(name).map(({ id, status }) => [id, status]));
    expect(statuses).toMatchObject({ [name]: 'fail', assembles: 'pass', 'ball-moves': 'pass' });
  }
});
