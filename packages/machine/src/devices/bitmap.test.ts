import { describe, expect, it } from 'vitest';
import { ENGINES, rig } from '../../../../tests/support/devices.ts';

const AT_GP = {
  kind: 'bitmap',
  width: 64,
  height: 64,
  unitWidth: 8,
  unitHeight: 16,
  base: 0x10008000,
};

describe.each(ENGINES)('the Bitmap Display on the %s', (engine) => {
  const bitmap = (source, settings = {}) =>
    rig(source, { engine, display: { ...AT_GP, ...settings } });

  it('shows each word at once, row by row, without its top byte', () => {
    const { run, pixel, machine } = bitmap('li $t0, 0x7f123456\n sw $t0, 36($gp)');
    run();
    expect(machine.display.picture()).toMatchObject({ width: 8, height: 4 });
    expect([pixel(1, 1), machine.frame]).toEqual([0x123456, 0]);
  });

  it('colours a whole unit with just the byte or halfword that was stored', () => {
    const { run, pixel } = bitmap(`li $t0, -1\n sw $t0, 0($gp)\n sb $t0, 2($gp)\n sh $t0, 6($gp)`);
    run();
    expect([pixel(0, 0), pixel(1, 0)]).toEqual([0xff, 0xffff]);
  });

  it('never shows what the assembler placed, which the program can still load', () => {
    const source = 'lw $t0, red\n show $t0\n .data\n red: .word 0xff0000';
    const { run, pixel } = bitmap(source, { base: 0x10010000 });
    expect([run(), pixel(0, 0)]).toEqual([`${0xff0000}`, 0]);
  });

  it('ends a frame at the sleep that completes 10 ms, and dates it before that sleep', () => {
    expect(bitmap('loop: sleep 4\n j loop').frameTimes(3)).toEqual([8, 20, 32]);
  });

  it('ends one frame at a long sleep or a long note', () => {
    const note = 'li $a1, 3000\n li $v0, 33\n syscall\n';
    expect(bitmap(`sleep 2000\n${note}sleep 10`).frameTimes()).toEqual([0, 2000, 5000]);
  });

  it('goes back to the picture of a snapshot', () => {
    const { run, pixel, machine } = bitmap(
      'loop: addi $s0, $s0, 1\n sb $s0, 1($gp)\n sleep 20\n j loop',
    );
    run(2);
    const snapshot = machine.snapshot();
    run(5);
    expect(pixel(0, 0)).toBe(5);
    machine.restore(snapshot);
    expect(pixel(0, 0)).toBe(2);
  });
});
