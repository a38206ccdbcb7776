import { describe, expect, it } from 'vitest';
import { ENGINES, rig } from '../../../../tests/support/devices.ts';

const RED = 0xff0000;
const SHOW_KEYS_EACH_FRAME = 'loop: show_word 4\n put 0, 0\n j loop';

describe.each(ENGINES)('the classic LED display on the %s', (engine) => {
  const led = (source, options = {}) =>
    rig(source, { engine, dialect: 'pitt-2021', display: { kind: 'led' }, ...options });

  it('shows nothing before a flip', () => {
    const { run, pixel } = led('put 1, 8');
    run();
    expect(pixel(0, 0)).toBe(0);
  });

  it('ends a frame at a store of any width to exactly the control address', () => {
    const { run, machine } = led('sb $0, 0($s7)\n sh $0, 0($s7)\n sw $0, 0($s7)\n sb $0, 1($s7)');
    run();
    expect(machine.frame).toBe(3);
  });

  it('keeps the pixels in memory after a flip with 0, and clears them after any other', () => {
    const { run, pixel } = led('put 1, 8\n put 0, 0\n show_word 8\n put 9, 0\n show_word 8');
    expect([run(), pixel(0, 0)]).toEqual(['1 0', RED]);
  });

  it('holds each key during exactly the frames that the script names', () => {
    const { run } = led(SHOW_KEYS_EACH_FRAME, { keys: '2-3:left 3:b 5:up+down+right+z+x+c 6:q' });
    expect(run(7)).toBe('0 4 20 0 235 0 0');
  });

  it('knows only the arrows and B in the 2018 build', () => {
    expect(led(SHOW_KEYS_EACH_FRAME, { dialect: 'pitt-2018', keys: '1:b+z+x+c' }).run(1)).toBe(
      '16',
    );
  });

  it('leaves a stored word at the key address until a key changes', () => {
    const { run } = led(`put 99, 4\n ${SHOW_KEYS_EACH_FRAME}`, { keys: '3:up' });
    expect(run(4)).toBe('99 99 1 0');
  });

  it.each([
    ['pitt-2018', 0x1008, RED],
    ['pitt-2021', 0x1008, 0],
    ['pitt-2021', 0x2008, RED],
    ['pitt-2025', 0x2008, 0],
  ])('in %s, turns a store at offset %i into a visible %i', (dialect, offset, colour) => {
    const { run, pixel } = led(`put 1, ${offset}`, { dialect });
    run();
    expect(pixel(0, 0)).toBe(colour);
  });

  it('gives a loop that only polls the keys a frame every 250 ms', () => {
    const { frameTimes } = led('poll: lw $t0, 4($s7)\n beqz $t0, poll\n put 0, 0', { keys: '3:b' });
    expect(frameTimes()).toEqual([250, 500, 500]);
  });

  it('paces a game that spins on the clock, at little cost', () => {
    const { frameTimes, machine } = led(`
      li $v0, 30\n syscall\n move $s0, $v0
      spin: li $v0, 30\n syscall\n subu $t0, $v0, $s0\n blt $t0, 16, spin
      move $s0, $v0\n put 0, 0\n j spin`);
    expect(frameTimes(3)).toEqual([16, 32, 48]);
    expect(machine.cpu.steps).toBeLessThan(500);
  });

  it('ends no frame at a short sleep, and one at a long sleep', () => {
    expect(led('sleep 100\n sleep 2000\n put 0, 0').frameTimes()).toEqual([100, 2100]);
  });

  it('stops a game after 600 frames, but never a console program', () => {
    const game = led('loop: put 0, 0\n j loop');
    const sleeper = led('li $s0, 700\n loop: sleep 250\n subi $s0, $s0, 1\n bnez $s0, loop');
    expect([game.frameTimes().length, sleeper.frameTimes().length]).toEqual([600, 700]);
  });

  it('goes back to the picture and the keys of a snapshot', () => {
    const source = 'loop: show_word 4\n addi $s0, $s0, 1\n sb $s0, 8($s7)\n put 0, 0\n j loop';
    const { run, pixel, machine } = led(source, { dialect: 'pitt-2025', keys: '1-2:b' });
    run(1);
    const snapshot = machine.snapshot();
    expect(run(4)).toBe('16 0 0');
    machine.restore(snapshot);
    expect([pixel(0, 0), run(4)]).toEqual([RED, '16 0 0']);
  });
});
