// The display and keyboard kit, linked with small programs and none of the game's files.
import { readFileSync } from 'node:fs';
import { pixelAt } from '@millipedes/machine';
import { buildProject, memorySources } from '@millipedes/project';
import { describe, expect, it } from 'vitest';
import { Game } from './harness.ts';

const KIT = Object.fromEntries(
  ['constants', 'macros', 'display', 'display_text', 'display_font', 'keyboard', 'frame'].map(
    (name) => [
      `${name}.asm`,
      readFileSync(new URL(`../../asm/millipedes/${name}.asm`, import.meta.url)),
    ],
  ),
);
const LETTERS = { 0: '.', 16711680: 'r', 65280: 'g', 16777215: '#' };
const [RED, GREEN] = [1, 4];

/** `code` is the body of main, with `;` between its lines. */
function program(code: string) {
  const main = `.include "constants.asm"; .include "macros.asm"; .globl main; main:; ${code}`;
  const files = memorySources({ ...KIT, 'main.asm': main.replaceAll(';', '\n') });
  const { project, diagnostics } = buildProject(files, { dialect: 'pitt-2021' });
  expect(diagnostics).toEqual([]);
  return new Game(project);
}

/** The code of a call. A string argument is text, unless it names the `pattern`. */
function call(name: string, ...values: (number | string)[]) {
  const loads = values.map((value, index) => {
    const register = ['a0', 'a1', 'a2', 'a3', 'v1'][index];
    if (typeof value === 'number') return `li ${register}, ${value}`;
    return value === 'pattern' ? `la ${register}, pattern` : `lstr ${register}, "${value}"`;
  });
  return [...loads, `jal display_${name}`].join(';');
}

const PATTERN = '.data; pattern: .byte 1 1 1 1 1  1 -1 0 7 1  1 7 -1 7 1  1 7 7 7 1  7 1 1 1 1';

/** The smallest box that holds everything drawn: its corner, then its rows. */
function boxOf(picture) {
  const rows = Array.from({ length: 64 }, (_, y) =>
    Array.from({ length: 64 }, (_, x) => LETTERS[pixelAt(picture, x, y)] ?? '?').join(''),
  );
  const isLit = (row: string) => /[^.]/.test(row);
  if (!rows.some(isLit)) return [];
  const top = rows.findIndex(isLit);
  const left = Math.min(...rows.filter(isLit).map((row) => row.search(/[^.]/)));
  const right = Math.max(...rows.map((row) => row.replace(/\.+$/, '').length));
  const box = rows.slice(top, rows.findLastIndex(isLit) + 1).map((row) => row.slice(left, right));
  return [`${left},${top}`, ...box];
}

/** Also makes sure that nothing was stored past the last pixel. */
function drawn(...calls: string[]) {
  const game = program(`${calls.join(';')}; jal display_update; syscall_exit; ${PATTERN}`).frames();
  const beyond = Array.from({ length: 80 }, (_, i) =>
    game.machine.cpu.memory.peek(0xffff1008 + 4 * i),
  );
  expect(beyond.filter(Boolean)).toEqual([]);
  return boxOf(game.picture());
}

describe('shapes', () => {
  it.each([
    ['set_pixel', [63, 0, RED], '63,0 r'],
    ['draw_hline', [3, 4, 3, RED], '3,4 rrr'],
    ['draw_hline', [62, 4, 9, RED], '62,4 rr'],
    ['draw_vline', [3, 4, 3, RED], '3,4 r r r'],
    ['draw_vline', [3, 62, 9, RED], '3,62 r r'],
    ['fill_rect', [1, 2, 3, 2, GREEN], '1,2 ggg ggg'],
    ['fill_rect', [62, 63, 9, 9, GREEN], '62,63 gg'],
    ['fill_rect_fast', [4, 1, 8, 2, GREEN], '4,1 gggggggg gggggggg'],
    ['fill_rect_fast', [60, 63, 12, 9, GREEN], '60,63 gggg'],
    ['draw_line', [5, 5, 5, 5, RED], '5,5 r'],
    ['draw_line', [1, 1, 6, 3, RED], '1,1 rr.... ..rr.. ....rr'],
    ['draw_line', [6, 3, 1, 1, RED], '1,1 rr.... ..rr.. ....rr'],
    ['draw_line', [2, 0, 1, 3, RED], '1,0 .r .r r. r.'],
    ['draw_line', [0, 2, 0, 0, RED], '0,0 r r r'],
    ['draw_line', [1, 62, -9, 72, RED], '0,62 .r r.'],
  ])('%s%j', (name, values, box) => {
    expect(drawn(call(name, ...values))).toEqual(box.split(' '));
  });

  it('draws nothing for a length below 1', () => {
    const calls = [0, -4].flatMap((length) => [
      ...['draw_hline', 'draw_vline'].map((name) => call(name, 4, 4, length, RED)),
      ...['fill_rect', 'fill_rect_fast'].map((name) => call(name, 4, 4, length, 4, RED)),
      ...['fill_rect', 'fill_rect_fast'].map((name) => call(name, 4, 4, 4, length, RED)),
    ]);
    expect(drawn(...calls)).toEqual([]);
  });
});

describe('sprites, on a green ground', () => {
  it.each([
    ['blit_5x5', 59, 59, 'rrrrr r?.#r r#?#r r###r #rrrr'],
    ['blit_5x5_trans', 59, 59, 'rrrrr rg.#r r#g#r r###r #rrrr'],
    ['blit_5x5', 61, 62, 'rrr r?.'],
    ['blit_5x5_trans', 60, 0, 'rrrr rg.# r#g# r### #rrr'],
    ['blit_5x5_trans', 0, 60, 'rrrrr rg.#r r#g#r r###r'],
  ])('%s at %i, %i', (name, x, y, rows) => {
    const box = drawn(call('fill_rect', x, y, 5, 5, GREEN), call(name, x, y, 'pattern'));
    expect(box).toEqual([`${x},${y}`, ...rows.split(' ')]);
  });
});

describe('text', () => {
  const LT = ['2,3', '#.....#####', '#.......#..', '#.......#..', '#.......#..', '#####...#..'];
  const inRed = (box: string[]) => box.map((row) => row.replaceAll('#', 'r'));

  it('is 6 pixels apart, white or coloured, with lower case as upper', () => {
    const [l, t] = [...'lT'].map((char) => char.charCodeAt(0));
    expect(drawn(call('draw_text', 2, 3, 'Lt'))).toEqual(LT);
    expect(drawn(call('draw_colored_text', 2, 3, 'lT', RED))).toEqual(inRed(LT));
    expect(drawn(call('draw_char', 2, 3, l), call('draw_char', 8, 3, t))).toEqual(LT);
    expect(
      drawn(call('draw_colored_char', 2, 3, l, RED), call('draw_colored_char', 8, 3, t, RED)),
    ).toEqual(inRed(LT));
  });

  it('is cut off at the edges', () => {
    expect(drawn(call('draw_text', 55, 62, 'LTLT'))).toEqual(['55,62', '#.....###', '#.......#']);
  });

  it('has a glyph of its own for each of ASCII 33 to 126 but the lower case, and no others', () => {
    const game = program(`li a0, 0; li a1, 0; lw a2, frame_counter; jal display_draw_char
      jal display_update_and_clear; jal wait_for_next_frame; j main`);
    const glyphs = Array.from({ length: 130 }, () => boxOf(game.frames().picture()).join(' '));
    expect([...glyphs.slice(0, 33), ...glyphs.slice(127)].join('')).toBe('');
    expect(glyphs.slice(97, 123)).toEqual(glyphs.slice(65, 91));
    expect(new Set(glyphs.slice(33, 127).filter(Boolean)).size).toBe(94 - 26);
    expect(glyphs[124]).toBe('2,0 # # # # #');
  });

  it.each([
    ['int', [0], '0'],
    ['int', [1234567890], '1234567890'],
    ['int', [-2147483648], '-2147483648'],
    ['int_hex', [0xbeef, 6], '00BEEF'],
    ['int_hex', [0x1234, 2], '34'],
    ['int_hex', [-2, 20], 'FFFFFFFE'],
    ['int_hex', [7, 0], ''],
  ])('draw_%s%j reads "%s", white or coloured', (name, values, text) => {
    const expected = drawn(call('draw_text', 0, 9, text));
    expect(drawn(call(`draw_${name}`, 0, 9, ...values))).toEqual(expected);
    expect(drawn(call(`draw_colored_${name}`, 0, 9, ...values, RED))).toEqual(inRed(expected));
  });
});

describe('traps', () => {
  it.each([
    ...['set_pixel', 'draw_hline', 'draw_vline', 'draw_line', 'fill_rect', 'fill_rect_fast'],
    ...['blit_5x5', 'blit_5x5_trans', 'draw_char', 'draw_text', 'draw_int', 'draw_int_hex'],
  ])('%s refuses a start off the display', (name) => {
    const game = program(`lw a0, x; lw a1, y; la a2, x; li a3, 4; li v1, 1; jal display_${name}
      syscall_exit; .data; x: .word 0; y: .word 0`);
    for (const [label, value] of [
      ['x', -4],
      ['x', 64],
      ['y', -1],
      ['y', 64],
    ]) {
      game.start().setWord(label, value);
      expect(() => game.frames()).toThrow(/trap/i);
    }
    expect(game.start().frames().halted.kind).toBe('exit');
  });

  it.each([
    [2, 4],
    [4, 6],
  ])('fill_rect_fast refuses x %i with width %i', (x, width) => {
    expect(() => drawn(call('fill_rect_fast', x, 0, width, 1, RED))).toThrow(/trap/i);
  });
});

describe('frames and keys', () => {
  const KEYS = ['up', 'down', 'left', 'right', 'b', 'z', 'x', 'c'];

  it.each([
    ['update', ['1,1', 'rg']],
    ['update_and_clear', ['2,1', 'g']],
  ])('after %s, the next picture is %j', (name, box) => {
    const game = program(
      [call('set_pixel', 1, 1, RED), call(name), call('set_pixel', 2, 1, GREEN), call(name)].join(
        ';',
      ),
    );
    expect(boxOf(game.frames().picture())).toEqual(['1,1', 'r']);
    expect(boxOf(game.frames().picture())).toEqual(box);
  });

  it('wait_for_next_frame counts frames of 16 ms', () => {
    const game = program('jal wait_for_next_frame; jal display_update; j main').frames(2);
    const before = game.machine.time;
    expect(game.frames(100).word('frame_counter')).toBe(102);
    expect(game.machine.time - before).toBeCloseTo(1600, 0);
  });

  it('handle_input sets the word of each key while it is held', () => {
    const game = program('jal handle_input; jal display_update; j main');
    for (const held of [...KEYS, '']) {
      game.frames(2, held);
      expect(KEYS.map((key) => game.word(`${key}_pressed`))).toEqual(
        KEYS.map((key) => +(key === held)),
      );
    }
  });

  it('tells the keys that are held, pressed and released', () => {
    const masks = ['held', 'pressed', 'released'];
    const game = program(`jal wait_for_next_frame
      ${masks.map((mask) => `jal input_get_keys_${mask}; sw v0, ${mask}`).join(';')}
      jal display_update; j main; .data; ${masks.map((mask) => `${mask}: .word 0`).join(';')}`);
    const after = (keys: string) => game.frames(1, keys) && masks.map((mask) => game.word(mask));
    expect(after('up')).toEqual([0x01, 0x01, 0]);
    expect(after('up+c')).toEqual([0x81, 0x80, 0]);
    expect(after('c')).toEqual([0x80, 0, 0x01]);
    expect(after('c')).toEqual([0x80, 0, 0]);
  });
});

describe('macros', () => {
  const printed = (code: string) => program(`${code}; syscall_exit`).frames().output;

  it.each([
    ['inc a0', '4'],
    ['dec a0', '2'],
    ['min a0, a0, t0', '-7'],
    ['min a0, t0, a0', '-7'],
    ['max a0, t0, a0', '3'],
    ['max a0, a0, t0', '3'],
    ['mini a0, t0, 5', '-7'],
    ['mini a0, a0, 2', '2'],
    ['maxi a0, t0, 100000', '100000'],
    ['maxi a0, a0, -1', '3'],
  ])('%s, with a0 = 3 and t0 = -7, gives %s', (code, result) => {
    expect(printed(`li a0, 3; li t0, -7; ${code}; syscall_print_int`)).toBe(result);
  });

  it('print strings and lines', () => {
    expect(printed('print_str "a"; newline; println_str "bc"')).toBe('a\nbc\n');
  });

  it.each([0, 1, 2, 3, 4, 5, 6])('enter and leave keep ra, sp and %i registers', (count) => {
    const saved = Array.from({ length: count }, (_, index) => `s${index}`);
    const each = (line) => saved.map(line).join(';');
    const output = printed(`move s7, sp; ${each((name, index) => `li ${name}, ${index + 1}`)}
      jal spoil; ${each((name) => `move a0, ${name}; syscall_print_int`)}
      sub a0, sp, s7; syscall_print_int; syscall_exit
      spoil: enter ${saved}; li ra, 0; ${each((name) => `li ${name}, 9`)}; leave ${saved}`);
    expect(output).toBe(`${'123456'.slice(0, count)}0`);
  });
});
