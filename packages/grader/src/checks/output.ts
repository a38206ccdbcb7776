/** Given some stdin, the program prints what is expected. */
import { decodeText } from '@millipedes/project';
import * as z from 'zod';
import { describeEnding, whereItStopped } from '../play/endings.ts';
import { pattern, seed, text } from '../rubric/values.ts';
import type { Subject } from '../subject.ts';
import { textEvidence } from '../verdict.ts';
import { type CaseFailure, credit, quoted, tally } from './cases.ts';
import { defineCheck } from './check.ts';

const textOrFile = z.union(
  [text, z.strictObject({ file: z.string() })],
  'expected text or `{file: NAME}`',
);

const testCase = z.strictObject({
  name: text.optional(),
  stdin: textOrFile.default(''),
  seed: seed.default(0),
  expect: textOrFile.optional().describe('All of the output.'),
  contains: z.array(text).optional().describe('Pieces of the output, in order.'),
  matches: pattern.optional().describe('A regular expression to find in the output.'),
});
type Case = z.output<typeof testCase>;

const settings = {
  cases: z.array(testCase).min(1),
  compare: z
    .enum(['exact', 'lines', 'words'])
    .default('lines')
    .describe('`lines` ignores blanks at the ends of lines and of the text; `words`, all spacing.'),
  ignoreCase: z.boolean().default(false),
  instructions: z.int().min(1).default(10_000_000).describe('For each case.'),
  credit,
};
type Settings = z.output<z.ZodObject<typeof settings>>;

export const output = defineCheck({
  name: 'output',
  description: 'Given some stdin, the program prints what is expected.',
  settings,
  attachments: ({ cases }) =>
    cases
      .flatMap(({ stdin, expect }) => [stdin, expect])
      .flatMap((value) => (typeof value === 'object' ? [value.file] : [])),
  mistake: ({ cases }) =>
    cases.some(({ expect, contains, matches }) => (expect ?? contains ?? matches) === undefined)
      ? 'each case needs `expect`, `contains` or `matches`'
      : undefined,
  judge: (item, subject) =>
    tally(
      item.cases.map((each, index) =>
        tryCase({ name: `Case ${index + 1}`, ...each }, item, subject),
      ),
      item.credit,
    ),
});

function tryCase(testCase: Case, settings: Settings, subject: Subject): CaseFailure | undefined {
  const { stage } = subject;
  const read = (value: Case['stdin']): string =>
    typeof value === 'string' ? value : decodeText(subject.attachment(value.file));
  const replay = { seed: testCase.seed, stdin: read(testCase.stdin) };
  const expected = testCase.expect === undefined ? undefined : read(testCase.expect);

  stage.start(replay.seed, replay.stdin);
  while (!stage.outputOverflowed && stage.step(undefined, settings.instructions));
  const ended = (stage.halted || stage.machine.cpu.isAtEndOfCode) && stage.halted?.kind !== 'fault';
  const problem =
    ended && !stage.outputOverflowed
      ? difference(stage.output, { ...testCase, expected }, settings)
      : `the program ${describeEnding(stage)}`;
  if (!problem) return undefined;

  const reason = `${testCase.name}: ${problem}.`;
  const evidence = [
    textEvidence(`${reason} It printed`, stage.output, replay),
    ...(expected === undefined ? [] : [textEvidence('Expected', expected)]),
    ...whereItStopped(stage),
  ];
  return { reason, evidence };
}

function difference(
  printed: string,
  { expected, contains = [], matches }: Case & { expected?: string },
  settings: Settings,
): string | undefined {
  const got = normalised(printed, settings);
  if (expected !== undefined && got !== normalised(expected, settings)) {
    return firstDifference(got, normalised(expected, settings), settings.compare === 'words');
  }
  let from = 0;
  for (const piece of contains) {
    const wanted = normalised(piece, settings);
    const at = got.indexOf(wanted, from);
    if (at < 0) return `the output lacks ${quoted(piece)}`;
    from = at + wanted.length;
  }
  const flags = settings.ignoreCase ? 'im' : 'm';
  return !matches || new RegExp(matches, flags).test(printed)
    ? undefined
    : `nothing in the output matches /${matches}/`;
}

function normalised(written: string, { compare, ignoreCase }: Settings): string {
  const text = (ignoreCase ? written.toLowerCase() : written).replaceAll('\r\n', '\n');
  if (compare === 'exact') return text;
  if (compare === 'words') return text.trim().split(/\s+/).join(' ');
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

function firstDifference(got: string, wanted: string, byWords: boolean): string {
  const [unit, separator] = byWords ? ['word', ' '] : ['line', '\n'];
  const [gotParts, wantedParts] = [got.split(separator), wanted.split(separator)];
  const at = wantedParts.findIndex((part, index) => part !== gotParts[index]);
  if (at < 0)
    return `${unit} ${wantedParts.length + 1}, ${quoted(gotParts[wantedParts.length])}, is one too many`;
  const found = at < gotParts.length ? `is ${quoted(gotParts[at])}` : 'is missing';
  return `${unit} ${at + 1} ${found}, and should be ${quoted(wantedParts[at])}`;
}
