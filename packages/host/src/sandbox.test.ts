import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../tests/support/folder.ts';
import { sandboxedFiles } from './sandbox.ts';

const REFUSED = { refused: expect.stringContaining('outside') };
const bytes = (text) => Buffer.from(text);

function world(folders = []) {
  const top = folderWith({
    'work/level.txt': 'level',
    'work-too/secret.txt': 'secret',
    'outside/secret.txt': 'secret',
    'outside/deep/x.txt': '',
  });
  const work = join(top, 'work');
  symlinkSync('../outside/secret.txt', join(work, 'file-link'));
  symlinkSync('../outside/deep', join(work, 'folder-link'));
  symlinkSync('../outside/new.txt', join(work, 'dangling'));
  symlinkSync('dangling', join(work, 'two-hops'));
  symlinkSync('level.txt', join(work, 'inner-link'));
  symlinkSync('circle', join(work, 'circle'));
  return { top, work, files: sandboxedFiles({ workingFolder: work, folders }) };
}

test('reads, truncates and appends inside the working folder', () => {
  const { work, files } = world();
  expect(files.read('inner-link')).toEqual(bytes('level'));
  expect(files.read(join(work, 'level.txt'))).toEqual(bytes('level'));
  expect(files.write('level.txt', bytes('a'), 'truncate')).toBe(true);
  expect(files.write('..level.txt', bytes('a'), 'append')).toBe(true);
  expect(files.write('../work/level.txt', bytes('b'), 'append')).toBe(true);
  expect(files.read('level.txt')).toEqual(bytes('ab'));
});

test.each([
  '../outside/secret.txt',
  '../outside/new.txt',
  '../work-too/secret.txt',
  'TOP/outside/secret.txt',
  'file-link',
  'folder-link/x.txt',
  'folder-link/../secret.txt',
  'missing/../file-link',
  'dangling',
  'two-hops',
])('refuses %s and leaves everything outside as it was', (written) => {
  const { top, files } = world();
  const name = written.replace('TOP', top);
  expect(files.read(name)).toEqual(REFUSED);
  expect(files.write(name, bytes('x'), 'truncate')).toEqual(REFUSED);
  expect(readFileSync(join(top, 'outside/secret.txt'), 'utf8')).toBe('secret');
  expect(existsSync(join(top, 'outside/new.txt'))).toBe(false);
});

test('reaches a folder that has been allowed', () => {
  const { files } = world(['../outside']);
  expect(files.read('file-link')).toEqual(bytes('secret'));
  expect(files.read('../work-too/secret.txt')).toEqual(REFUSED);
});

test.each(['missing/x.txt', 'level.txt/x', 'circle', '', '.', 'x'.repeat(5000)])(
  'fails without throwing for a name that is no file (%#)',
  (name) => {
    const { files } = world();
    expect(files.read(name)).not.toBeInstanceOf(Uint8Array);
    expect(files.write(name, bytes('x'), 'truncate')).toBeUndefined();
  },
);
