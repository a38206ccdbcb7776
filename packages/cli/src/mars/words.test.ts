import { expect, test } from 'vitest';
import { parseWords } from './words.ts';

const parse = (line) => parseWords(line.split(' '), (path) => path === 'sum.asm' || path === 'a');

test('a number is a register below 32 and a step limit from there up', () => {
  const words = parse('31 0x8 010 f02 $fp 32');
  expect(words.registers.map(({ register }) => register)).toEqual([31, 8, 8, 36, 30]);
  expect([words.stepLimit, parse('99 -1').stepLimit]).toEqual([32, Number.POSITIVE_INFINITY]);
});

test('an option outranks a file of its name, in either case', () => {
  const words = parse('A a sum.asm AE0x10 Se3');
  expect(words).toMatchObject({ files: ['sum.asm'], assemblyErrorCode: 16, faultCode: 3 });
  expect([...words.switches]).toEqual(['assembleOnly']);
});

test('everything after pa is for the program, though MARS heeds nc and me even there', () => {
  const words = parse('sum.asm pa db nc 40');
  expect([words.programArguments, [...words.switches]]).toEqual([['db', 'nc', '40'], ['noBanner']]);
});

test('an unknown register is noted and the run goes on', () => {
  expect(parse('$t10 $hi').unknownRegisters).toEqual(['$t10', '$hi']);
});

test('a missing file is an assembly error only where that has an exit code', () => {
  expect(parse('gone.asm ae2').files).toEqual(['gone.asm']);
  expect(() => parse('gone.asm')).toThrow(/neither a file/);
});

test.each([
  ['mc tiny', /Default, CompactDataAtZero/],
  ['dump .text HexText', /a segment, a format and a file/],
  ['0x10-0x13', /multiples of 4/],
  ['8-4', /lower one first/],
  ['constructor', /neither a file/],
])('refuses %s', (line, reason) => {
  expect(() => parse(line)).toThrow(reason);
});
