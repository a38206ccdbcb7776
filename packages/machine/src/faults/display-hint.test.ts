import { expect, it } from 'vitest';
import { rig } from '../../../../tests/support/devices.ts';
import { missingDisplayHint } from './display-hint.ts';

const fill = (base: number) => `
  li $t0, ${base}\n li $t1, 0xff8000\n addi $t2, $t0, 1024
  fill: sw $t1, ($t0)\n addi $t0, $t0, 4\n bne $t0, $t2, fill\n`;

function hintAfter(source, display = { kind: 'none' }) {
  const { run, machine } = rig(source, { display });
  run();
  return missingDisplayHint(machine);
}

it.each(['0x10000000', '0x10008000', '0x10010000', '0x10040000'])('names the base %s', (base) => {
  expect(hintAfter(fill(Number(base)))).toContain(`--display bitmap --bitmap-base ${base}`);
});

it('names the right base when the display is attached at another', () => {
  const display = { kind: 'bitmap', width: 8, height: 8, unitWidth: 1, unitHeight: 1 };
  expect(hintAfter(fill(0x10008000), { ...display, base: 0x10040000 })).toContain('0x10008000');
  expect(hintAfter(fill(0x10008000), { ...display, base: 0x10008000 })).toBeUndefined();
});

it('names the LED display', () => {
  expect(hintAfter('put 3, 0x100\n put 0, 0')).toContain('--display led');
});

it('takes neither assembled data nor the array of a console program for a picture', () => {
  expect(hintAfter('.data\n .word 9999:500')).toBeUndefined();
  expect(hintAfter(`${fill(0x10010000)}show $t1`)).toBeUndefined();
  expect(hintAfter(`${fill(0x10010000)}show $t1\n sleep 20`)).toContain('--display bitmap');
});
