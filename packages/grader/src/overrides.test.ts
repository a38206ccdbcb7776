import { expect, test } from 'vitest';
import { gradeOf } from './grades.ts';
import { parseOverrides } from './overrides.ts';

const ITEMS = [
  { id: 'runs', points: 4, status: 'fail', score: 0 },
  { id: 'style', points: 5, status: 'review', score: null },
  { id: 'extras', points: 0, status: 'review', score: null },
].map((item) => ({ ...item, maxScore: item.points }));

const parse = (text) => parseOverrides(`version: 1\n${text}`, 'overrides.yaml', ITEMS);
const graded = (text) =>
  gradeOf({ id: 'student01', canvasId: '1001' }, { items: ITEMS }, parse(text));

test('what is for review counts for nothing, and keeps the grade open', () => {
  expect(graded('')).toMatchObject({ score: 0, maxScore: 9, complete: false });
});

test('`everyone` settles only what is for review', () => {
  const grade = graded('everyone: { runs: 4, style: 5, extras: 0 }');
  expect(grade).toMatchObject({ score: 5, complete: true });
  expect(grade.items.map(({ status }) => status)).toEqual(['fail', 'pass', 'pass']);
});

test("a student's own entry has the last word, and the tool's is kept beside it", () => {
  const grade = graded(`everyone: { style: 5 }
students:
  1001: { style: 2.5, extras: -1, runs: { score: 4, comment: By hand }, comment: Well done }`);
  expect(grade).toMatchObject({ score: 5.5, complete: true, comment: 'Well done' });
  expect(grade.items[0]).toMatchObject({ comment: 'By hand', overridden: { status: 'fail' } });
  expect(grade.items[1].status).toBe('partial');
});

test.each([
  ['everyone:\n  stile: 1', /line 3: the rubric has no item `stile`/],
  ['everyone:\n  style: 6', /line 3: .* has 0 to 5 points/],
  ['everyone:\n  style: 2,5', /line 3: write the score of `style` as a plain number/],
])('a mistake is refused with its line (%#)', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
