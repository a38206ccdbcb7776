// Grades a Canvas download of N distinct MIlliPedeS games with the full rubric, and measures it.
// Usage: npm run build && node bench/grading.mjs [N = 200] [JOBS = 2]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';

const [count = 200, jobs = 2] = process.argv.slice(2).map(Number);
const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'millipedes-grading-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const game = readdirSync(inRepository('asm/millipedes')).map((name) => [
  name,
  readFileSync(inRepository(`asm/millipedes/${name}`), 'utf8'),
]);

/** Each student has other speeds, sizes and points. Every fifth draws without the kit's names. */
function submission(index, username) {
  const settings = {
    FIRST_STEP_FRAMES: 8 + (index % 9),
    FIRST_LENGTH: 5 + (index % 4),
    MAX_MUSHROOMS: 8 + (index % 7),
    PLAYER_START_X: index % 11,
    BULLET_STEP_FRAMES: 1 + (index % 3),
    BODY_POINTS: 10 + index,
  };
  const changed = (text) =>
    text
      .replaceAll('student01', username)
      .replace(/(?<=\.eqv (\w+) +)\d+/g, (value, name) => settings[name] ?? value)
      .replace(/display_blit/g, index % 5 === 4 ? 'paint' : '$&');
  return zipSync(
    Object.fromEntries(game.map(([name, text]) => [name, Buffer.from(changed(text))])),
  );
}

const uploads = Array.from({ length: count }, (_, index) => {
  const username = `student${String(index + 1).padStart(4, '0')}`;
  return [
    `${username}_${1000 + index}_${50_000 + index}_${username}_proj2.zip`,
    submission(index, username),
  ];
});
const download = join(scratch, 'submissions.zip');
writeFileSync(download, zipSync(Object.fromEntries(uploads), { level: 0 }));

// The command's own process reports what it has used, its worker threads included.
const [meter, usageFile, output] = ['meter.mjs', 'usage.json', 'results'].map((name) =>
  join(scratch, name),
);
writeFileSync(
  meter,
  `import { writeFileSync } from 'node:fs';
   process.on('exit', () => writeFileSync(${JSON.stringify(usageFile)}, JSON.stringify(process.resourceUsage())));`,
);

function measure(label) {
  const words = [
    'grade',
    inRepository('examples/rubrics/millipedes.yaml'),
    download,
    '--out',
    output,
    '--jobs',
    jobs,
  ];
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [
    '--import',
    pathToFileURL(meter),
    inRepository('dist/mips.js'),
    ...words,
  ]);
  if (status !== 0) throw new Error(`mips grade failed: ${stderr}`);
  const seconds = (performance.now() - started) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usageFile, 'utf8'));
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  console.log(
    `${label}: ${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, at most ${Math.round(maxRSS / 1024)} MB`,
  );
}

measure(`${count} submissions, ${jobs} jobs`);
measure('Again, with nothing changed');
const { submissions } = JSON.parse(readFileSync(join(output, 'grades.json'), 'utf8'));
const short = submissions.filter(({ score }) => score < 72);
console.log(
  `${submissions.length - short.length} of ${submissions.length} earn all 72 points that the tool decides`,
);
for (const { id, items } of short.slice(0, 10)) {
  const missed = items.filter(
    ({ status }, at) =>
      status !== 'pass' && submissions.some((other) => other.items[at].status === 'pass'),
  );
  for (const item of missed) console.log(`  ${id} ${item.id}: ${item.status}. ${item.summary}`);
}
