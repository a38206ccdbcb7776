/** What the floating-point instructions do. Arithmetic never traps, and gives one NaN only. */
import { Register } from '@millipedes/isa';
import type { Cpu } from './cpu.ts';
import { type Access, CpuException } from './exception.ts';
import { comparedFlag, fd, fs, ft, rs, rt, signed, testedFlag } from './fields.ts';

export type Operation = (cpu: Cpu, word: number) => void;

const SINGLE_NAN = 0x7fc00000;
const DOUBLE_NAN_HIGH_WORD = 0x7ff80000;

const { f0, flags } = Register;
const SIGN = 1 << 31;
const INT_MAX = 0x7fffffff;

interface Format {
  readonly suffix: 's' | 'd';
  readonly words: 1 | 2;
  read(cpu: Cpu, register: number): number;
  write(cpu: Cpu, register: number, value: number): void;
}

const SINGLE: Format = {
  suffix: 's',
  words: 1,
  read: (cpu, register) => cpu.singles[register],
  write(cpu, register, value) {
    if (Number.isNaN(value)) cpu.registers[f0 + register] = SINGLE_NAN;
    else cpu.singles[register] = value;
  },
};

const DOUBLE: Format = {
  suffix: 'd',
  words: 2,
  read: (cpu, register) => cpu.doubles[register >> 1],
  write(cpu, register, value) {
    if (Number.isNaN(value)) cpu.registers.set([0, DOUBLE_NAN_HIGH_WORD], f0 + register);
    else cpu.doubles[register >> 1] = value;
  },
};

export const writeSingle = SINGLE.write;
export const writeDouble = DOUBLE.write;

export function flagIsSet(cpu: Cpu, word: number): boolean {
  return ((cpu.registers[flags] >> testedFlag(word)) & 1) === 1;
}

function roundTiesToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

function operationsIn({ suffix, words, read, write }: Format): [string, Operation][] {
  const arithmetic =
    (compute: (left: number, right: number) => number): Operation =>
    (cpu, word) =>
      write(cpu, fd(word), compute(read(cpu, fs(word)), read(cpu, ft(word))));

  const comparison =
    (holds: (left: number, right: number) => boolean): Operation =>
    (cpu, word) => {
      const flag = 1 << comparedFlag(word);
      if (holds(read(cpu, fs(word)), read(cpu, ft(word)))) cpu.registers[flags] |= flag;
      else cpu.registers[flags] &= ~flag;
    };

  const rounding =
    (round: (value: number) => number): Operation =>
    (cpu, word) => {
      const value = read(cpu, fs(word));
      cpu.registers[f0 + fd(word)] = value >= SIGN && value <= INT_MAX ? round(value) : INT_MAX;
    };

  // Moves go through the integer view, which keeps the bits of a NaN.
  const move =
    (changeTopWord: (bits: number) => number): Operation =>
    ({ registers }, word) => {
      const from = f0 + fs(word);
      const to = f0 + fd(word);
      registers[to] = registers[from];
      registers[to + words - 1] = changeTopWord(registers[from + words - 1]);
    };
  const copy = move((bits) => bits);

  const copyIf =
    (holds: (cpu: Cpu, word: number) => boolean): Operation =>
    (cpu, word) => {
      if (holds(cpu, word)) copy(cpu, word);
    };

  const operations: Record<string, Operation> = {
    add: arithmetic((left, right) => left + right),
    sub: arithmetic((left, right) => left - right),
    mul: arithmetic((left, right) => left * right),
    div: arithmetic((left, right) => left / right),
    sqrt: arithmetic(Math.sqrt),
    mov: copy,
    abs: move((bits) => bits & ~SIGN),
    neg: move((bits) => bits ^ SIGN),
    movt: copyIf(flagIsSet),
    movf: copyIf((cpu, word) => !flagIsSet(cpu, word)),
    movz: copyIf((cpu, word) => cpu.registers[rt(word)] === 0),
    movn: copyIf((cpu, word) => cpu.registers[rt(word)] !== 0),
    'c.eq': comparison((left, right) => left === right),
    'c.lt': comparison((left, right) => left < right),
    'c.le': comparison((left, right) => left <= right),
    'round.w': rounding(roundTiesToEven),
    'trunc.w': rounding(Math.trunc),
    'ceil.w': rounding(Math.ceil),
    'floor.w': rounding(Math.floor),
    'cvt.w': (cpu, word) => {
      cpu.registers[f0 + fd(word)] = Math.max(SIGN, Math.min(INT_MAX, read(cpu, fs(word))));
    },
  };
  return Object.entries(operations).map(([name, operation]) => [`${name}.${suffix}`, operation]);
}

function doubleAddress(cpu: Cpu, word: number, access: Access): number {
  const address = (cpu.registers[rs(word)] + signed(word)) >>> 0;
  if (address % 8 !== 0) throw new CpuException({ kind: 'unaligned', access, address, bytes: 8 });
  return address;
}

export const FLOAT_OPERATIONS: Readonly<Record<string, Operation>> = {
  ...Object.fromEntries([SINGLE, DOUBLE].flatMap(operationsIn)),
  'cvt.s.d': (cpu, word) => SINGLE.write(cpu, fd(word), DOUBLE.read(cpu, fs(word))),
  'cvt.d.s': (cpu, word) => DOUBLE.write(cpu, fd(word), SINGLE.read(cpu, fs(word))),
  'cvt.s.w': (cpu, word) => SINGLE.write(cpu, fd(word), cpu.registers[f0 + fs(word)]),
  'cvt.d.w': (cpu, word) => DOUBLE.write(cpu, fd(word), cpu.registers[f0 + fs(word)]),
  mfc1({ registers }, word) {
    registers[rt(word)] = registers[f0 + fs(word)];
  },
  mtc1({ registers }, word) {
    registers[f0 + fs(word)] = registers[rt(word)];
  },
  lwc1({ registers, memory }, word) {
    registers[f0 + ft(word)] = memory.loadWord(registers[rs(word)] + signed(word));
  },
  swc1({ registers, memory }, word) {
    memory.storeWord(registers[rs(word)] + signed(word), registers[f0 + ft(word)]);
  },
  ldc1(cpu, word) {
    const address = doubleAddress(cpu, word, 'load');
    cpu.registers[f0 + ft(word)] = cpu.memory.loadWord(address);
    cpu.registers[f0 + ft(word) + 1] = cpu.memory.loadWord(address + 4);
  },
  sdc1(cpu, word) {
    const address = doubleAddress(cpu, word, 'store');
    cpu.memory.storeWord(address, cpu.registers[f0 + ft(word)]);
    cpu.memory.storeWord(address + 4, cpu.registers[f0 + ft(word) + 1]);
  },
};
