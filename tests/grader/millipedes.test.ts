// The shipped rubric, on correct games of several makes and on broken ones.
import { describe, expect, test } from 'vitest';
import { loadRubric } from '../../packages/grader/src/rubric/load.ts';
import { CRAWLER, edited, inRepository, OUR_GAME, UNLOGGED, VARIANT } from './games.ts';
import { judge } from './judge.ts';
import { MUTANTS } from './mutants.ts';

const rubric = loadRubric(inRepository('examples/rubrics/millipedes.yaml'));
const FOR_A_PERSON = [
  'planning',
  'pseudo-code',
  'comments',
  'lives-and-points',
  'splits',
  'extras',
];
const DECIDED = rubric.items.filter(({ id }) => !FOR_A_PERSON.includes(id));

const notPassed = (items) =>
  DECIDED.map(({ id }) => items[id]).filter(({ status }) => status !== 'pass');
const inWords = ({ id, status, summary }) => `${id}: ${status}. ${summary}`;
const pointsOf = (items) => items.reduce((sum, { points }) => sum + points, 0);

test('the rubric has 100 points, and decides 72', () => {
  expect([pointsOf(rubric.items), pointsOf(DECIDED)]).toEqual([100, 72]);
});

test.each([
  ['our game', OUR_GAME],
  ['one with other sprites, colours, speeds, arena and labels', VARIANT],
  ["one that does without the kit's names", UNLOGGED],
  ['one file that draws by hand', CRAWLER],
])('%s earns every item that the tool decides', async (_, game) => {
  const items = await judge(rubric, game);
  expect(notPassed(items).map(inWords)).toEqual([]);
  for (const id of FOR_A_PERSON) expect(items[id]).toMatchObject({ status: 'review', score: null });
});

describe('a mutant loses the item that it breaks, and keeps the unrelated ones', () => {
  test('there is one for each item', () => {
    expect(new Set(MUTANTS.map(({ breaks }) => breaks))).toEqual(
      new Set(DECIDED.map(({ id }) => id)),
    );
  });

  test.each(MUTANTS)('$name', async ({ breaks, verdict, edits, related = [] }) => {
    const items = await judge({ ...rubric, items: DECIDED }, edited(OUR_GAME, ...edits));
    expect(items[breaks].status, items[breaks].summary).toBe(verdict);
    expect(items[breaks].score).toBe(verdict === 'fail' ? 0 : null);
    expect(items[breaks].evidence).not.toEqual([]);
    const isExcused = ({ id, status }) =>
      id === breaks || (related.includes(id) && status === 'review');
    expect(
      notPassed(items)
        .filter((item) => !isExcused(item))
        .map(inWords),
    ).toEqual([]);
  });
});
