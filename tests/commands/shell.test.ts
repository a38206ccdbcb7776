/** How any command ends: wrong usage, missing files, and streams that fail. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { MIPS, mips } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';

const PRINT = 'li $a0, 42\nli $v0, 1\nsyscall\n';

function start(source) {
  const cwd = folderWith({ 'a.asm': source });
  const child = spawn(process.execPath, [MIPS, 'mars', 'nc', 'me', 'a.asm'], { cwd });
  onTestFinished(() => child.kill());
  return { child, stderr: text(child.stderr), closed: once(child, 'close') };
}

test.each([
  [[], 64, /Commands:/],
  [['asn'], 64, /Did you mean asm/],
  [['asm', 'a.asm', '--bitmap-size', '64'], 64, /512x256/],
  [['lab.asm'], 64, /mips run lab\.asm/],
  [['run', '.', '--keys', '1:b', '2-4:left'], 64, /key script: put all of that in quotes/],
  [['asm', 'gone.asm'], 2, /^error: cannot read gone\.asm: there is no such file\n$/],
  [['mars', 'nc', 'frob'], 64, /neither a file nor a word/],
])('mips %j exits with %i and says why', (args, code, reason) => {
  const { status, stdout, stderr } = mips(args, { cwd: folderWith() });
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toMatch(reason);
});

test('a prompt appears before input is awaited', async () => {
  const { child, closed } = start(
    `${PRINT}${PRINT}li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 17\nsyscall`,
  );
  let prompt = '';
  while (prompt !== '4242') prompt += await once(child.stdout, 'data');
  child.stdin.end('7\n');
  expect(await closed).toEqual([7, null]);
});

test('Ctrl-C ends an endless loop, whose output has appeared', async () => {
  const { child, stderr, closed } = start(`${PRINT}${PRINT}spin: j spin`);
  let output = '';
  while (output !== '4242') output += await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect([await closed, await stderr]).toEqual([[null, 'SIGINT'], '']);
});

test('a closed pipe ends an endless printer quietly', async () => {
  const { child, stderr, closed } = start(`again: ${PRINT}j again`);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await closed, await stderr]).toEqual([[0, null], '']);
});

test.runIf(existsSync('/dev/full'))('a full disk is named', () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  const cwd = folderWith({ 'a.asm': PRINT });
  expect(mips(['asm', 'a.asm'], { cwd, stdio: ['ignore', full, 'pipe'] })).toMatchObject({
    status: 74,
    stderr: 'error: cannot write the output: the disk is full\n',
  });
});
