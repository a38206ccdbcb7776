/**
 * Register names and numbers. One numbering covers every register that an instruction can read or
 * write: 0-31 are the integer registers, then hi, lo, the 32 float registers and the float flags.
 */

// biome-ignore format: eight registers a row
export const INTEGER_REGISTER_NAMES: readonly string[] = [
  'zero', 'at', 'v0', 'v1', 'a0', 'a1', 'a2', 'a3',
  't0', 't1', 't2', 't3', 't4', 't5', 't6', 't7',
  's0', 's1', 's2', 's3', 's4', 's5', 's6', 's7',
  't8', 't9', 'k0', 'k1', 'gp', 'sp', 'fp', 'ra',
];

// biome-ignore format: eight registers a row
export const Register = {
  zero: 0, at: 1, v0: 2, v1: 3, a0: 4, a1: 5, a2: 6, a3: 7,
  t0: 8, t1: 9, t2: 10, t3: 11, t4: 12, t5: 13, t6: 14, t7: 15,
  s0: 16, s1: 17, s2: 18, s3: 19, s4: 20, s5: 21, s6: 22, s7: 23,
  t8: 24, t9: 25, k0: 26, k1: 27, gp: 28, sp: 29, fp: 30, ra: 31,
  hi: 32, lo: 33, f0: 34, f12: 46, flags: 66,
} as const;

export const REGISTER_COUNT = 67;

const ALL_NAMES: readonly string[] = [
  ...INTEGER_REGISTER_NAMES,
  'hi',
  'lo',
  ...Array.from({ length: 32 }, (_, index) => `f${index}`),
  'flags',
];
const NUMBER_BY_NAME = new Map(ALL_NAMES.map((name, register) => [name, register]));

/** The name without its `$`. */
export function registerName(register: number): string {
  return ALL_NAMES[register];
}

/** Takes `t0`, `$t0`, `$8`, `f2` or `hi`. */
export function registerNumber(name: string): number | undefined {
  if (/^\$([12]?\d|3[01])$/.test(name)) return Number(name.slice(1));
  return NUMBER_BY_NAME.get(name.replace(/^\$/, ''));
}

export function isFloatRegister(register: number): boolean {
  return register >= Register.f0 && register < Register.flags;
}
