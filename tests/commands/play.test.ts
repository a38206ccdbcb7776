import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodePng } from '@millipedes/host/pictures';
import { describe, expect, test } from 'vitest';
import { MIPS, mips } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';
import { hasPseudoTerminal, onTerminal } from '../support/pseudo-terminal.ts';

const GAME = fileURLToPath(new URL('../../asm/millipedes', import.meta.url));
const [PAUSE, NEXT, RESTART, QUIT] = ['\x10', '\x0e', '\x12', '\x03'];
const PRINT = (register) =>
  `move $a0, ${register}\n li $v0, 1\n syscall\n li $a0, ' '\n li $v0, 11\n syscall\n`;
const SLEEP = 'li $a0, 10\n li $v0, 32\n syscall\n';

/** Prints the word at an offset from 0xffff0000 whenever it changes. */
const watching = (offset, setUp, endFrame) => `.globl main\n main: lui $s7, 0xffff\n ${setUp}
  loop: ${endFrame}\n lw $t0, ${offset}($s7)\n beq $t0, $s0, loop\n move $s0, $t0\n ${PRINT('$s0')} j loop`;

function start(args, files = {}) {
  const cwd = folderWith(files);
  const read = (name) => readFileSync(join(cwd, name));
  return { ...onTerminal([process.execPath, MIPS, ...args], cwd), cwd, read };
}

const play = (source, ...flags) =>
  start(['play', 'main.asm', '--record', 'game.keys', ...flags], { 'main.asm': source });
const replay = (cwd, ...flags) =>
  mips(['run', 'main.asm', '--keys', 'game.keys', ...flags], { cwd });

test('without a terminal, play says what to use instead', () => {
  const { status, stderr } = mips(['play', GAME]);
  expect(status).toBe(64);
  expect(stderr).toMatch(/needs a terminal.*mips run/);
});

if (!hasPseudoTerminal)
  console.warn('Skipping the tests on a pseudo-terminal, which need python3.');

describe.skipIf(!hasPseudoTerminal)('on a pseudo-terminal', () => {
  test('a game of MIlliPedeS replays to the same final frame', async () => {
    const { type, shows, until, screen, ends, cwd, read } = start([
      'play',
      GAME,
      '--record',
      'game.keys',
    ]);
    const picture = () => screen.picture(0, 0, 64, 64);
    await shows('^P pause');
    for (const keys of ['b', '\x1b[D', 'b', '\x1b[C', '\x1b[Db']) {
      const before = picture();
      type(keys);
      await until(() => expect(Buffer.compare(picture().rgb, before.rgb)).not.toBe(0));
    }
    type(PAUSE);
    await shows(/Paused at frame \d+ /);
    const frame = Number(/frame (\d+)/.exec(screen.text())[1]);
    type(NEXT.repeat(40));
    await shows(`Paused at frame ${frame + 40} `);
    const last = picture();
    type(QUIT);
    expect(await ends()).toBe(0);

    expect(`${read('game.keys')}`).toMatch(
      new RegExp(`version 1\nseed \\d+\nframes ${frame + 40}\n.*:b.*left`, 's'),
    );
    expect(
      mips(['run', GAME, '--keys', 'game.keys', '--screenshot', 'end.png'], { cwd }).status,
    ).toBe(0);
    expect(decodePng(read('end.png'))).toEqual(last);
  });

  test('with the kitty protocol, keys are held from press to release', async () => {
    const { type, shows, sent, ends } = play(
      watching(4, '', `sw $0, ($s7)\n${SLEEP}`),
      '--display',
      'led',
    );
    await shows('^P pause');
    type('\x1b[?31u\x1b[D');
    await shows(/^4\s/m);
    type('\x1b[98;;98u');
    await shows('4 20');
    type('\x1b[1;1:3D');
    await shows('4 20 16');
    type('\x1b[O');
    await shows('4 20 16 0');
    type('\x1b[99;5u');
    expect(await ends()).toBe(0);
    expect(sent()).toContain('\x1b[<u');
  });

  test('the enhanced display follows the mouse, also after a resize', async () => {
    const source = watching(
      0x4c,
      'li $t0, 0x100101\n sw $t0, ($s7)',
      'sw $0, 4($s7)\n lw $0, 4($s7)',
    );
    const { type, shows, until, screen, resize, signal, ends, read } = play(
      source,
      '--dialect',
      'pitt-2025',
    );
    await shows(/-1.*needs 128x68 cells/s);
    expect(screen.terminal.modes.mouseTrackingMode).toBe('any');
    resize(160, 70);
    await until(() => expect(screen.text().split('\n').at(-1).trim()).toMatch(/^\^P/));
    type('\x1b[<0;41;11M');
    await shows('-1 40');
    signal('SIGTERM');
    expect(await ends()).toBe(143);
    expect(`${read('game.keys')}`).toContain('mouse(40,20)+click');
  });

  test('a fault is explained on the restored terminal, and its recording faults too', async () => {
    const source = `# Unit width in pixels: 8\n# Base Address for Display: 0x10008000
      li $v0, 5\n syscall\n move $s1, $v0\n lui $s7, 0xffff\n lw $t0, ($s7)\n ${PRINT('$s1')}
      loop: ${SLEEP} lw $t0, ($s7)\n beqz $t0, loop\n lw $s0, 4($s7)\n ${PRINT('$s0')}
      bne $s0, '!', loop\n lw $t0, ($s1)`;
    const { type, shows, screen, ends, cwd } = play(source);
    await shows('Type a line');
    type('49\x7f2\r');
    await shows(/42\s+42/);
    type('aaB!');
    expect(await ends()).toBe(3);
    expect(screen.text()).toMatch(/42 97 97 66 33.*error.*0x0000002a/s);
    expect(replay(cwd)).toMatchObject({ status: 3, stdout: '42 97 97 66 33 ' });
  });

  test('a console program restarts, takes pasted lines, and leaves its text behind', async () => {
    const source = `li $v0, 5\n syscall\n move $s0, $v0\n li $v0, 5\n syscall\n add $s0, $s0, $v0\n ${PRINT('$s0')}`;
    const { type, shows, until, screen, ends, cwd } = play(source);
    await shows('Type a line');
    type('777\r');
    await shows('777');
    type(RESTART);
    await until(() => expect(screen.text()).not.toContain('777'));
    type('20\r22\r');
    expect(await ends()).toBe(0);
    expect(screen.text()).toMatch(/^20\n22\n42/m);
    expect(replay(cwd).stdout).toBe('42 ');
  });

  test('syscall 14 gets the same lines in a replay', async () => {
    const read = `li $a0, 0\n move $a1, $gp\n li $a2, 99\n li $v0, 14\n syscall\n ${PRINT('$v0')}`;
    const { type, shows, screen, ends, cwd } = play(read.repeat(2));
    await shows('Type a line');
    type('ab\rcdef\r');
    expect(await ends()).toBe(0);
    expect(screen.text()).toContain('3 5');
    expect(replay(cwd).stdout).toBe('3 5 ');
  });

  test('a replay pauses at its last frame', async () => {
    const source = watching(4, '', `sw $0, ($s7)\n${SLEEP}`);
    const { type, shows, ends } = play(source, '--display', 'led', '--keys', 'frames 9 3:up 5-6:b');
    await shows(/1 0 16 0.*Replay ended at frame 9/s);
    type(QUIT);
    expect(await ends()).toBe(0);
  });

  test('run shows escapes as text, then progress, and the place that Ctrl-C found', async () => {
    const source = `li $a0, 27\n li $v0, 11\n syscall\n li $a0, 10\n syscall\n spin: j spin`;
    const { type, shows, screen, ends } = start(['run', 'main.asm'], { 'main.asm': source });
    await shows(/<U\+001B>\n\d+ million instructions/);
    type(QUIT);
    expect(await ends()).toBe(130);
    expect(screen.text()).toMatch(/interrupted after.*spin: j spin/s);
    expect(screen.text()).not.toContain('million');
  });
});
