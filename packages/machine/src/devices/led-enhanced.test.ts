import { describe, expect, it } from 'vitest';
import { ENGINES, rig } from '../../../../tests/support/devices.ts';

const SYNC = 'put 0, 4\n lw $0, 4($s7)\n';
const enter = (milliseconds = 16) => `put ${(milliseconds << 16) | 0x101}, 0\n`;
const WHITE_INDEX = 63;

describe.each(ENGINES)('the enhanced LED display on the %s', (engine) => {
  const enhanced = (source, keys = '', dialect = 'pitt-2025') =>
    rig(source, { engine, dialect, keys, display: { kind: 'led' } });

  it('is only a flip to the 2021 build', () => {
    const { run, machine } = enhanced(enter(), '', 'pitt-2021');
    run();
    expect([machine.display.kind, machine.frame]).toEqual(['led', 1]);
  });

  it.each([
    [16, [0, 16, 32]],
    [1, [0, 10, 20]],
    [200, [0, 100, 200]],
  ])('asked for %i ms, shows frames at %j', (milliseconds, times) => {
    expect(enhanced(`${enter(milliseconds)}loop: ${SYNC}j loop`).frameTimes(3)).toEqual(times);
  });

  it('does not catch up after a late frame', () => {
    const { frameTimes } = enhanced(`${enter()}sleep 50\n${SYNC.repeat(3)}`);
    expect(frameTimes()).toEqual([50, 50, 66]);
  });

  it('counts frames, and puts the count back after a store to it', () => {
    const source = `${enter()}${SYNC}${SYNC}put 77, 0xc\n show_word 0xc
      put 0, 8\n show_word 0xc\n${SYNC}show_word 0xc`;
    expect(enhanced(source).run()).toBe('2 2 1');
  });

  it('answers whether a key is held, newly pressed or newly released', () => {
    const ask = [0x40, 0x44, 0x48].map((port) => `put 65, ${port}\n show_word ${port}\n`).join('');
    const { run } = enhanced(`${enter()}loop: ${ask}${SYNC}j loop`, '2-3:a 5:b');
    const frames = [1, 2, 3, 4, 5].map((frame) => run(frame));
    expect(frames).toEqual(['0 0 0', '1 1 0', '1 0 0', '0 0 1', '0 0 0']);
  });

  it('ignores a byte stored to a register', () => {
    const { run, machine } = enhanced(`${enter()}sb $0, 4($s7)`);
    run();
    expect(machine.frame).toBe(0);
  });

  it('writes the mouse words as each frame is finished', () => {
    const show = [0, 1, 2, 3, 4, 5, 6].map((word) => `show_word ${0x4c + 4 * word}\n`).join('');
    const keys = '2:mouse(5,9) 2-3:click 3:rightclick+wheeldown 5:mouse(128,0)';
    const { run } = enhanced(`${enter()}loop: ${show}${SYNC}j loop`, keys);
    expect([1, 2, 3, 4, 5, 6].map((frame) => run(frame))).toEqual([
      '0 0 0 0 0 0 0',
      '-1 -1 0 0 0 0 0',
      '5 9 1 1 0 0 0',
      '5 9 3 2 0 0 1',
      '5 9 0 0 3 0 0',
      '-1 -1 0 0 0 0 0',
    ]);
  });

  it('draws only what was stored after the switch and before the frame was finished', () => {
    const put = (offset) => `put ${WHITE_INDEX}, ${offset}\n`;
    const { run, pixel } = enhanced(put(0x1000) + enter() + put(0x1004) + SYNC + put(0x1008));
    run();
    expect([pixel(0, 0), pixel(4, 0), pixel(8, 0)]).toEqual([0, 0xffffff, 0]);
  });

  it('resets its own copy, and of memory only the palette', () => {
    const source = `${enter()}put 5, 0x1000\n show_word 0xc04\n put 0, 8
      show_word 0x1000\n show_word 0xc04\n${SYNC}`;
    const { run, pixel } = enhanced(source);
    expect([run(), pixel(0, 0)]).toEqual(['0 5 63', 0]);
  });

  it('goes back across the switch, and forward again, with snapshots', () => {
    const source = `put 0, 0\n${enter()}
      loop: addi $s0, $s0, 1\n sb $s0, 0x1000($s7)\n${SYNC}show_word 0xc\n j loop`;
    const { run, pixel, machine } = enhanced(source);
    const seen = () => [machine.display.kind, pixel(0, 0), run(6), machine.time];
    run(1);
    const classic = machine.snapshot();
    run(3);
    const later = machine.snapshot();
    const expected = seen();
    expect(expected.slice(0, 3)).toEqual(['led-enhanced', 127, '2 3 4']);

    machine.restore(classic);
    expect(seen()).toEqual(['led', 0, '1 2 3 4', expected[3]]);
    machine.restore(classic);
    machine.restore(later);
    expect(seen()).toEqual(expected);
  });
});
