import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { mips } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';

const GAME = {
  'my game/main.asm': '.globl main\nmain: li t0, 0x12345\njal draw\n',
  'my game/View.ASM': '.data\nscore: .word 7\n.text\n.globl draw\ndraw: jr ra\n',
  'my game/stray.asm': 'not assembly',
};
const WORDS = '3c010001\n34282345\n0c100003\n03e00008\n';

test('prints the words of a zipped folder, and on stderr what it guessed', () => {
  const entries = Object.entries(GAME).map(([name, text]) => [name, Buffer.from(text)]);
  const cwd = folderWith({ 'game.zip': zipSync(Object.fromEntries(entries)) });
  expect(mips(['asm', 'game.zip'], { cwd })).toEqual({
    status: 0,
    stdout: WORDS,
    stderr: 'note: dialect pitt-2021: the program writes registers without `$`\n',
  });
});

test('lists each word beside its source, and the symbols', () => {
  const { stdout } = mips(['asm', 'my game', '--listing', '--symbols'], { cwd: folderWith(GAME) });
  expect(stdout).toMatch(/^ +0x00400008 +0x0c100003 +jal draw +3 +jal draw$/m);
  expect(stdout).toMatch(/^0x10010000 +data +local +score +my game\/View\.ASM:2$/m);
});

test('dumps data to a file', () => {
  const cwd = folderWith(GAME);
  const range = ['--segment', '0x10010000-0x10010008'];
  mips(['asm', 'my game/main.asm', ...range, '-f', 'Binary', '-o', 'out/data.bin'], { cwd });
  expect([...readFileSync(join(cwd, 'out/data.bin'))]).toEqual([7, 0, 0, 0, 0, 0, 0, 0]);
});

test('shows every mistake, without colour in a pipe, and exits with 2', () => {
  const cwd = folderWith({ 'a.asm': 'addd $t0, $t0, $t0\nj nowhere\n' });
  const { status, stdout, stderr } = mips(['asm', 'a.asm'], { cwd });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(
    /^error: .*\n --> a\.asm:1:1\n.*\n1 \| addd.*\n {2}\| \^{4}\n[\s\S]*a\.asm:2:3/,
  );
});

test('disasm gives source that assembles to the same words, through pipes', () => {
  const source = mips(['disasm', '-'], { input: WORDS }).stdout;
  expect(source).toContain('jal at_0040000c');
  expect(mips(['asm', '-'], { input: source, cwd: folderWith() }).stdout).toBe(WORDS);
});
