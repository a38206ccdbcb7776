import { expect, test } from 'vitest';
import { disassemble, disassembleProgram } from './disassemble.ts';

test.each([
  [0x00000000, 'nop', 'nop '],
  [0x8d3dfff8, 'lw $sp, -8($t1)', 'lw $29,0xfffffff8($9)'],
  [0x353d9c40, 'ori $sp, $t1, 0x9c40', 'ori $29,$9,0x00009c40'],
  [0x1500ffff, 'bne $t0, $zero, 0x00400000', 'bne $8,$0,0xffffffff'],
  [0x08100004, 'j 0x00400010', 'j 0x00400010'],
  [0x46020800, 'add.s $f0, $f1, $f2', 'add.s $f0,$f1,$f2'],
  [0x401d6000, 'mfc0 $sp, $12', 'mfc0 $29,$12'],
  [0xffffffff, '.inst 0xffffffff', '<INVALID>'],
])('%i reads as %s', (word, readable, basic) => {
  expect(disassemble(word | 0, 0x00400000)).toBe(readable);
  expect(disassemble(word | 0, 0x00400000, { basic: true })).toBe(basic);
});

test('a target is shown by its label', () => {
  expect(disassemble(0x0c100004, 0x00400000, { labelAt: () => 'draw' })).toBe('jal draw');
});

test('a program gets labels inside and outside, and keeps a code that has no syntax', () => {
  const source = disassembleProgram([0x1500ffff, 0x08100010, 0x0000004c], 0x00400000);
  expect(source.replace(/ *#.*/g, '').split(/\s*\n\s*/)).toEqual([
    '.text 0x00400000',
    '.globl main',
    'main:',
    'at_00400000:',
    'bne $t0, $zero, at_00400000',
    'j at_00400040',
    '.inst 0x0000004c',
    '.text 0x00400040',
    'at_00400040:',
    '',
  ]);
});
