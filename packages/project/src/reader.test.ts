import { expect, test } from 'vitest';
import { MAX_SOURCE_BYTES, memorySources, sourceReader } from './index.ts';

const read = (bytes) => sourceReader(memorySources({ 'a.asm': bytes }))('a.asm');
const TEXT = 'li $a0, 1 # señor “hi”\r\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16, low byte first', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16, high byte first', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le')],
  ['Windows-1252', Buffer.from('li $a0, 1 # se\xf1or \x93hi\x94\r\n', 'latin1')],
  ['a DOS end-of-file mark', Buffer.from(`${TEXT}\x1a`)],
])('reads %s', (_, bytes) => {
  expect(read(bytes).text).toBe(TEXT);
});

test.each([
  ['{\\rtf1\\ansi li}', /rich-text/],
  ['%PDF-1.7', /PDF/],
  ['PK\x03\x04\x14\0', /Word/],
  ['\n\n<!DOCTYPE html>', /web page/],
  ['\x7fELF\x02\x01\x01\0\0', /binary/],
])('says what %j is', (start, kind) => {
  expect(read(start).error).toMatch(kind);
});

test('refuses a file beyond the limit', () => {
  expect(read(new Uint8Array(MAX_SOURCE_BYTES + 1)).error).toMatch(/limit of 10 MB/);
});

test('finds an accent however it is stored, but does not choose between two spellings', () => {
  const reader = sourceReader(memorySources({ 'cafe\u0301.asm': '', 'ab.s': '', 'AB.s': '' }));
  expect(reader('caf\u00e9.asm').path).toBe('cafe\u0301.asm');
  expect(reader('Ab.s').error).toMatch(/no such file/);
});

test.each(['kit/macro.asm', 'kit/macros'])('suggests the file that %s was meant to be', (path) => {
  const reader = sourceReader(memorySources({ 'kit/macros.asm': '', 'kit/main.asm': '' }));
  expect(reader(path).help).toBe('did you mean kit/macros.asm?');
});

test('a stray control character does not make a file binary', () => {
  const text = 'nop # \0\n.asciiz "\x1b[1m\x1b[0m"';
  expect(read(new TextEncoder().encode(text)).text).toBe(text);
});

test('refuses a path of endless folders', () => {
  const { error } = sourceReader(memorySources({}))(`${'a/'.repeat(100_000)}b.asm`);
  expect(error).toMatch(/path is too long/);
});
