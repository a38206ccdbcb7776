import { expect, test } from 'vitest';
import { formatDiagnostic, formatLikeMars } from './index.ts';

const span = (line, column, length) => ({ file: 'a.asm', line, column, length });
const sourcesOf = (...lines) => new Map([['a.asm', { path: 'a.asm', lines }]]);
const errorAt = (place, more = {}) => ({
  severity: 'error',
  code: 'test',
  message: 'it is wrong',
  origin: { macroCalls: [], includes: [], ...place },
  ...more,
});

/** The source line and the marks under it. */
function excerpt(line, marked) {
  const error = errorAt(span(1, line.indexOf(marked) + 1, marked.length));
  return formatDiagnostic(error, sourcesOf(line))
    .split('\n')
    .slice(3)
    .map((row) => row.slice(4));
}

const IN_MACRO = errorAt(
  {
    ...span(2, 4, 2),
    macroCalls: [{ ...span(10, 1, 3), macro: 'inc' }],
    includes: [{ ...span(7, 1, 8), file: 'main.asm' }],
  },
  { notes: [{ message: 'a fact' }], help: 'mend it' },
);
const MACRO_SOURCE = sourcesOf('', 'li %r, 1', ...Array(7).fill(''), 'inc 5');

test('shows the line, the chain that led to it, the notes and the help', () => {
  expect(formatDiagnostic(IN_MACRO, MACRO_SOURCE)).toBe(`error: it is wrong
  --> a.asm:2:4
   |
 2 | li %r, 1
   |    ^^
   = note: a fact
   = help: mend it
note: in the macro \`inc\`, called here
  --> a.asm:10:1
   |
10 | inc 5
   | ---
   = note: included from main.asm:7`);
});

test('opens as MARS does when asked to', () => {
  expect(formatLikeMars(IN_MACRO, MACRO_SOURCE)).toMatch(
    /^Error in a\.asm line 10->2 column 4: it is wrong\n/,
  );
});

test('keeps the marks under the span after tabs, wide characters and accents', () => {
  expect(excerpt('\tli\toops', 'oops')).toEqual(['    li    oops', '          ^^^^']);
  expect(excerpt('"日本🎮e\u0301" oops', 'oops')[1]).toBe(`${' '.repeat(10)}^^^^`);
});

test('shows only the neighbourhood of the span in a very long line', () => {
  const [line, marks] = excerpt(`${'1, '.repeat(9999)}oops${', 2'.repeat(9999)}`, 'oops');
  expect(line.length).toBeLessThan(140);
  expect(marks.indexOf('^')).toBe(line.indexOf('oops'));
});

test('lets no control character of a source, a name or a message reach the terminal', () => {
  const place = { ...span(1, 1, 1), file: '\x1b]0;x\x07\n' };
  const sources = new Map([[place.file, { lines: ['\x1b[2J\x9b\u202e'] }]]);
  const text = formatDiagnostic(errorAt(place, { message: 'a\rb', help: '\x08' }), sources);
  expect(text).not.toMatch(/[^\n -~]/);
  expect(text).toContain('<U+001B>[2J<U+009B><U+202E>');
});

test('cuts the middle out of a long chain of macros', () => {
  const macroCalls = Array.from({ length: 50 }, (_, depth) => ({
    ...span(1, 1, 1),
    macro: `m${depth}`,
  }));
  const text = formatDiagnostic(errorAt({ ...span(1, 1, 1), macroCalls }), sourcesOf('x'));
  expect(text.match(/m\d+|\d+ more/g)).toEqual(['m49', 'm48', 'm47', '44 more', 'm2', 'm1', 'm0']);
});

test('colours only when asked to', () => {
  expect(formatDiagnostic(IN_MACRO, MACRO_SOURCE, { colour: true })).toContain('\x1b[1;31merror');
});
