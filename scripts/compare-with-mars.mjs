// Runs seeded random programs in the real MARS builds and in dist/mips.js, and shows where they differ.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { randomCase } from './random-programs.mjs';

const USAGE = `usage: node scripts/compare-with-mars.mjs JARS [options]
  JARS          a folder with mars45.jar, pitt2018.jar, pitt2021.jar and pitt2025.jar
  --seed N      the first case (0); each seed is one case, and the dialects take turns
  --cases N     how many times to start MARS (100)
  --programs N  programs in a case (12)
  --record FILE append the cases, with what MARS gave, in the form of tests/conformance/cases`;
const JARS = {
  mars: 'mars45',
  'pitt-2018': 'pitt2018',
  'pitt-2021': 'pitt2021',
  'pitt-2025': 'pitt2025',
};
const JAVA_OPTIONS = [
  '-Djava.awt.headless=true',
  '-Dfile.encoding=UTF-8',
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
];
const MIPS = fileURLToPath(new URL('../dist/mips.js', import.meta.url));
const TIME_LIMIT_MS = 60_000;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '0' },
    cases: { type: 'string', default: '100' },
    programs: { type: 'string', default: '12' },
    record: { type: 'string' },
  },
});
if (positionals.length !== 1) {
  console.error(USAGE);
  process.exit(64);
}

function run(test, command, ...prefix) {
  const cwd = mkdtempSync(join(tmpdir(), 'compare-'));
  for (const [name, text] of Object.entries(test.files)) writeFileSync(join(cwd, name), text);
  const how = { cwd, input: test.stdin, encoding: 'utf8', timeout: TIME_LIMIT_MS };
  const { status, stdout, stderr, error } = spawnSync(command, [...prefix, ...test.args], how);
  rmSync(cwd, { recursive: true });
  if (error) throw error;
  const line = /Error in .*main\.asm line (\d+)/.exec(stderr)?.[1];
  return { exit: status, stdout, ...(line && { error: { file: 'main.asm', line: Number(line) } }) };
}

/** Java before 19 prints some numbers with more digits than they need. */
function sameNumber(theirs, ours) {
  if (![theirs, ours].every((text) => /^-?\d+\.\d+(E-?\d+)?$/.test(text))) return false;
  const [a, b] = [Number(theirs), Number(ours)];
  const floatsAgree =
    theirs.replace(/E.*|\D/g, '').length <= 10 && Math.fround(a) === Math.fround(b);
  return ours.length <= theirs.length && (a === b || floatsAgree);
}

function difference(theirs, ours) {
  const [want, got] = [theirs, ours].map(({ stdout }) => stdout.split(/[\t\n]/));
  const at = [...want, undefined].findIndex(
    (text, index) => text !== got[index] && !sameNumber(text, got[index]),
  );
  if (at >= 0) return `field ${at + 1} of the output is ${got[at]}, not ${want[at]}`;
  if (ours.exit !== theirs.exit) return `the exit code is ${ours.exit}, not ${theirs.exit}`;
  const [wanted, named] = [theirs, ours].map(({ error }) => error?.line);
  return wanted === named ? undefined : `the fault is in line ${named}, not ${wanted}`;
}

const tally = { cases: 0, programs: 0, differing: 0, surplusDigits: 0 };
for (let seed = Number(options.seed); tally.cases < Number(options.cases); seed++, tally.cases++) {
  const { test, programs } = randomCase(seed, { programs: Number(options.programs) });
  const jar = resolve(positionals[0], `${JARS[test.dialect]}.jar`);
  const expect = run(test, 'java', ...JAVA_OPTIONS, '-jar', jar);
  if (expect.exit === 2) throw new Error(`MARS does not assemble ${test.id}: ${expect.stdout}`);
  if (options.record) appendFileSync(options.record, `${JSON.stringify({ ...test, expect })}\n`);

  const results = ['interpreter', 'translator'].map((engine) => {
    const ours = run(
      test,
      process.execPath,
      MIPS,
      'mars',
      '--dialect',
      test.dialect,
      '--engine',
      engine,
    );
    const found = difference(expect, ours);
    if (found) console.log(`${test.id} [${test.dialect}, ${engine}]: ${found}`);
    return { found, exact: ours.stdout === expect.stdout };
  });
  tally.programs += programs;
  if (results.some(({ found }) => found)) tally.differing++;
  else if (results.some(({ exact }) => !exact)) tally.surplusDigits++;
}
console.log(
  `${tally.programs} programs in ${tally.cases} cases: ${tally.differing} cases differ, ` +
    `and ${tally.surplusDigits} more only in Java's surplus digits`,
);
process.exit(tally.differing > 0 ? 1 : 0);
