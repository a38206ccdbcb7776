import { findLabel } from '@millipedes/isa';
import { describe, expect, test } from 'vitest';
import { assembleText } from './assemble.ts';
import { LineCache } from './line-cache.ts';
import { assembleFiles, diagnosticsOf, firstBytes, wordsOf } from './testing.ts';

const codes = (source, dialect) => diagnosticsOf(source, dialect).map(({ code }) => code);

describe('valid programs that MARS refuses or garbles are assembled as meant', () => {
  test.each([
    ['a name that ends in e', 'table: la $t0, table+4', 'x: la $t0, x+4'],
    ['a mnemonic plus an offset', 'add: la $t0, add+4', 'x: la $t0, x+4'],
    ['a character in an .eqv', ".eqv C 'a'\nli $t0, C", 'li $t0, 97'],
    ['a byte-order mark and a form feed', '\ufeffnop\f', 'nop'],
    [
      'a parameter inside another',
      '.macro m(%a, %ab)\nmove %ab, %a\n.end_macro\nm($t0, $t1)',
      'move $t1, $t0',
    ],
    [
      'a label twice on a macro line',
      '.macro m\nl: blt $t0, $t1, l\n.end_macro\nm',
      'x: blt $t0, $t1, x',
    ],
    [
      'an .eqv of a parameter',
      '.macro m(%n)\n.eqv N %n\nli $t0, N\n.end_macro\nm(1)\nm(2)',
      'li $t0, 1\nli $t0, 2',
    ],
    [
      'an .eqv named by a parameter',
      '.macro m(%n)\n.eqv %n 7\n.end_macro\nm(N)\nli $t0, N',
      'li $t0, 7',
    ],
    ['.globl twice', '.globl x\n.globl x\nx: nop', 'nop'],
    ['swr at an unsigned address', 'swr $t0, 40000', 'ori $at, $0, 40000\nswr $t0, 0($at)'],
    [
      'bgt with the largest number',
      'x: bgt $t0, 0x7fffffff, x',
      'x: li $at, 0x7fffffff\nslt $at, $at, $t0\nbnez $at, x',
    ],
    [
      'ble with the largest number',
      'x: ble $t0, 0x7fffffff, x',
      'x: li $at, 0x7fffffff\nslt $at, $at, $t0\nbeqz $at, x',
    ],
  ])('%s', (_, source, plain) => {
    expect(wordsOf(source)).toEqual(wordsOf(plain));
  });

  test.each([
    ['pitt-2018', 'sw (sp), t0', 'sw $t0, 0($sp)'],
    ['pitt-2018', 'sw 40000(sp), t0', 'sw $t0, 40000($sp)'],
    ['pitt-2018', 'mov.s $f0, $f1', 'mov.s $f0, $f1'],
    ['pitt-2021', 'f: j f', 'x: j x'],
    ['pitt-2025', 'l.s f0, 8(sp)\nlw t0, 100000(t1)', 'l.s $f0, 8($sp)\nlw $t0, 100000($t1)'],
  ])('%s: %s', (dialect, source, plain) => {
    expect(wordsOf(source, dialect)).toEqual(wordsOf(plain));
  });

  test('a string that ends in a backslash stops before the comment', () => {
    expect(firstBytes(assembleText('.data\n.ascii "a\\\\" # note'), 3)).toEqual([97, 92, 0]);
  });

  test('kernel data aligns like any other', () => {
    const program = assembleText('.kdata\n.byte 1\nx: .word 2');
    expect(findLabel(program, 'x').address).toBe(0x90000004);
  });

  test('a label on an .include line stays', () => {
    const { program } = assembleFiles({ 'main.asm': 'nop\nx: .include "a.asm"', 'a.asm': 'j x' });
    expect(findLabel(program, 'x').address).toBe(0x00400004);
  });
});

describe('what MARS lets through draws a warning of our own', () => {
  test.each([
    ['branch-too-far', 'b x\n.text 0x00440000\nx: nop'],
    ['truncated-flag', 'x: bc1t 9, x'],
    ['number-too-large', 'li $t0, 4294967297'],
    ['unclosed-string', '.data\n.ascii "abc'],
    ['unknown-escape', '.data\n.ascii "\\x41"'],
    ['wide-character', '.data\n.ascii "█"'],
    ['ignored-operand', '.data name'],
    ['ignored-operand', '.data\n1 2 : 3'],
    ['not-data', '.data\n$t0 1'],
    ['reserved-name', '.extern 5 4'],
    ['huge-alignment', '.data\n.align 32'],
    ['instruction-in-data', '.data\nnop\nnop'],
    ['moved-label', '.data\n.byte 1\nx: .word x'],
    ['garbled-branch', 'add: b add'],
  ])('%s', (code, source) => {
    const { program, diagnostics } = assembleFiles({ 'main.asm': source });
    expect(program).toBeDefined();
    expect(diagnostics.map((each) => [each.code, each.alsoInMars])).toEqual([[code, undefined]]);
  });
});

describe('errors', () => {
  test('are all reported, stage by stage', () => {
    expect(codes('j nowhere\nfrob\nli $t0, 1*2\nadd $t0')).toEqual([
      'arithmetic',
      'unknown-instruction',
      'operand-count',
      'undefined-label',
    ]);
  });

  test.each([
    ['a label without its colon', 'loop\nj loop'],
    ['a data label without its colon', '.data\nx .word 1\n.text\nla $t0, x'],
    ['a missing label that is used often', 'j x\nj x\nla $t0, x'],
    ['a broken macro that is called often', '.macro m\nli 1\n.end_macro\nm\nm'],
    ['a broken .eqv that is used often', '.eqv N 2*2\nli $t0, N\nli $t1, N'],
    ['a missing include', '.include "macros.asm"\nenter\nleave'],
    ['a macro that never ends', 'j x\n.macro m\nx: nop'],
    ['a table in text', 'x: .word 1\n2 3\n.byte 4'],
  ])('do not multiply after %s', (_, source) => {
    expect(codes(source)).toHaveLength(1);
  });
});

describe('origins', () => {
  test('hold the macro calls and the includes that lead to a word', () => {
    const { program } = assembleFiles({
      'main.asm': '.include "lib/defs.asm"\n.include "lib\\use.asm"',
      'lib/defs.asm': '.macro big(%r)\n  li %r, 0x12345 # two words\n.end_macro',
      'lib/use.asm': '\nx: big($t0)',
    });
    expect(program.text.map(({ part }) => part)).toEqual([0, 1]);
    expect(program.text[1].origin).toEqual({
      file: 'lib/defs.asm',
      line: 2,
      column: 3,
      length: 'li %r, 0x12345'.length,
      macroCalls: [{ file: 'lib/use.asm', line: 2, column: 4, length: 8, macro: 'big' }],
      includes: [{ file: 'main.asm', line: 2, column: 1, length: 22 }],
    });
  });
});

describe('units', () => {
  test('tell a linker what is offered and needed, even after errors', () => {
    const { program, units } = assembleFiles({
      'main.asm': '.include "a.asm"\n.globl main\nmain: jal draw\nfrob\n.data\n.word font',
      'a.asm': 'helper: nop',
    });
    expect(program).toBeUndefined();
    expect(units).toEqual([{ path: 'main.asm', imports: ['font', 'draw'] }]);
  });

  test('a top file that cannot be read is an error without a place', () => {
    expect(assembleFiles({}).diagnostics).toMatchObject([
      { message: 'no file main.asm', origin: undefined },
    ]);
  });
});

test('one cache serves dialects that read a line differently', () => {
  const cache = new LineCache();
  const files = { 'main.asm': 'move t0, t1' };
  expect(assembleFiles(files, 'pitt-2021', { cache }).program).toBeDefined();
  expect(assembleFiles(files, 'mars', { cache }).program).toBeUndefined();
});
