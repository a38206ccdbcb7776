import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findFiles, sourceReader } from '@millipedes/project';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith } from '../../../tests/support/folder.ts';
import { openSources } from './sources.ts';

const GAME = zipSync({ 'hw/main.asm': Buffer.from('nop') });
const open = (files, ...paths) => openSources(paths, { workingFolder: folderWith(files) });

test.each([
  ['a folder', { 'g/a.asm': '', 'g/kit.zip': GAME, 'g/.git/b.asm': '' }, 'g/', 'g/a.asm'],
  ['a ZIP', { 'G.ZIP': GAME }, './G.ZIP', 'G.ZIP/hw/main.asm'],
  ['a ZIP in a folder', { 'g/hw.zip': GAME, 'g/readme.txt': '' }, 'g', 'g/hw.zip/hw/main.asm'],
  ['a ZIP in a ZIP', { 'g.zip': zipSync({ 'in.zip': GAME }) }, 'g.zip', 'g.zip/in.zip/hw/main.asm'],
])('finds the source in %s', async (_, files, path, found) => {
  expect(findFiles(await open(files, path))).toEqual([found]);
});

test.each([
  [['gone.zip'], /no such file/],
  [['g.rar'], /only ZIP/],
  [['g', 'a.asm'], /whole program/],
  [['deep.zip'], /nested beyond the limit/],
])('refuses %j', async (paths, reason) => {
  const deep = [1, 2, 3].reduce((inner) => zipSync({ 'in.zip': inner }), GAME);
  await expect(open({ 'g/a.asm': '', 'deep.zip': deep }, ...paths)).rejects.toThrow(reason);
});

test('an include from outside must really be an assembly file, or be allowed', async () => {
  const top = folderWith({
    'work/a.asm': '',
    'work/data.txt': 'own',
    'lib/k.inc': 'kit',
    'lib/s.txt': 'secret',
  });
  const workingFolder = join(top, 'work');
  symlinkSync('../lib/s.txt', join(workingFolder, 'disguised.asm'));
  const read = sourceReader(await openSources(['a.asm'], { workingFolder }));
  expect([read('data.txt').text, read('../lib/k.inc').text]).toEqual(['own', 'kit']);
  for (const path of ['../lib/s.txt', join(top, 'lib/s.txt'), 'disguised.asm', 'DISGUISED.ASM']) {
    expect(read(path).error).toMatch(/outside/);
  }
  const allowed = await openSources(['a.asm'], { workingFolder, allowPaths: ['../lib'] });
  expect(sourceReader(allowed)('../lib/s.txt').text).toBe('secret');
});

test('a search does not follow a link to a folder', async () => {
  const workingFolder = folderWith({ 'g/a.asm': '' });
  symlinkSync('.', join(workingFolder, 'g/again'));
  expect(findFiles(await openSources(['g'], { workingFolder }))).toEqual(['g/a.asm']);
});
