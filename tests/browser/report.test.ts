// The report of `mips grade`, opened from disk in real Chromium.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { edited, OUR_GAME } from '../grader/games.ts';
import { zipOf } from '../grader/judge.ts';
import { grade } from '../grader/lab.ts';
import { MUTANTS } from '../grader/mutants.ts';
import { useBrowser } from '../support/browser.ts';
import { MIPS } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';

const { it, open } = useBrowser();
const HOSTILE = '<img src=x onerror="document.title=1"></pre><script>document.title=1</script>';

it('sorts the class, shows the evidence, and turns scores into an overrides file', async () => {
  const faults = MUTANTS.filter(({ breaks }) => ['conventions', 'no-crash'].includes(breaks));
  const broken = edited(OUR_GAME, ...faults.flatMap(({ edits }) => edits));
  const cwd = folderWith({
    'class/student01_proj2.zip': zipOf(OUR_GAME),
    'class/student02.zip': zipOf({ ...broken, 'readme.txt': HOSTILE }),
  });
  const { scores } = grade(cwd, ['class'], 'millipedes');
  const page = await open(pathToFileURL(join(cwd, 'results/index.html')).href);
  const names = () => page.locator('#class tbody tr:visible th').allInnerTexts();

  expect(await names()).toEqual(['student01_proj2', 'student02']);
  await page.getByRole('button', { name: 'Score', exact: true }).click();
  expect(await names()).toEqual(['student02', 'student01_proj2']);
  await page.fill('#search', '02');
  expect(await names()).toEqual(['student02']);

  await page.getByRole('link', { name: 'student02' }).click();
  await page.waitForURL(/student02/);
  expect(await page.locator('#conventions mark').innerText()).toContain('li s5, 0');
  expect(await page.locator('#extras pre').innerText()).toBe(HOSTILE);
  expect(await page.title()).toBe('student02 · MIlliPedeS');
  const widths = await page.$$eval('img', (images) => images.map((image) => image.naturalWidth));
  expect(new Set(widths)).toEqual(new Set([64]));

  const replay = await page.locator('#no-crash .command').first().innerText();
  const script = `mips() { '${process.execPath}' '${MIPS}' "$@"; }; ${replay}`;
  expect(spawnSync('sh', ['-c', script], { cwd }).status).toBe(3);

  await page.fill('#planning [name=score]', '7.5');
  await page.fill('#planning [name=comment]', 'Came: "late"');
  await page.getByRole('link', { name: 'MIlliPedeS' }).click();
  await page.getByText('1 not yet in the overrides file').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  await download.saveAs(join(cwd, 'results/overrides.yaml'));
  const { student02 } = grade(cwd, ['class'], 'millipedes').byId;
  expect(student02.score).toBe(scores.student02 + 7.5);
  expect(student02.items[0]).toMatchObject({ status: 'partial', comment: 'Came: "late"' });
});
