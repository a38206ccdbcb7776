/** Values and memory as text, in gdb's formats. */
import {
  BYTES_OF,
  DebugError,
  type Debugger,
  type Expression,
  formatValue,
  readText,
  readValue,
  textOf,
  type ValueType,
} from '@millipedes/debugger';
import { hex } from '@millipedes/isa';
import { labelledAddress } from '@millipedes/machine';
import { describeInstruction } from './describe.ts';

const MAX_PRINTED_ELEMENTS = 64;
const MAX_EXAMINED = 4096;
const SIZES: Readonly<Record<string, ValueType>> = { b: 'byte', h: 'half', w: 'word', g: 'double' };
/** Smaller numbers are seldom addresses or masks. */
const LEAST_SHOWN_IN_HEX = 0x10000;

type Format = (value: number, bits: number, target: Debugger) => string;

const unsigned = (value: number, bits: number): number => (value << (32 - bits)) >>> (32 - bits);

function address({ machine }: Debugger, value: number): string {
  const label = labelledAddress(machine.program, value >>> 0);
  return label ? `${hex(value)} <${label}>` : hex(value);
}

const FORMATS: Readonly<Record<string, Format>> = {
  d: (value) => `${value | 0}`,
  u: (value, bits) => `${unsigned(value, bits)}`,
  x: (value, bits) => `0x${hex(value).slice(-bits / 4)}`,
  o: (value, bits) => `0${unsigned(value, bits).toString(8)}`,
  t: (value, bits) => unsigned(value, bits).toString(2).padStart(bits, '0'),
  c: (value) => `${value | 0} '${JSON.stringify(String.fromCharCode(value & 0xff)).slice(1, -1)}'`,
  a: (value, _bits, target) => address(target, value),
  f: (value) => formatValue(new Float32Array(Int32Array.of(value).buffer)[0], 'float'),
  s: (value, _bits, { machine }) => JSON.stringify(readText(machine.cpu, value >>> 0)),
};

/** Parts `/x $t0` into `x` and `$t0`. */
export function splitFormat(argument: string): [string, string] {
  const [, format = '', rest] = /^(?:\/(\w*))?\s*(.*)$/s.exec(argument) ?? [];
  return [format, rest];
}

export function showNumber(target: Debugger, value: number, type: ValueType, format = ''): string {
  const isReal = type === 'float' || type === 'double';
  if (isReal && (format === '' || format === 'f')) return formatValue(value, type);
  if (format === '') {
    return Math.abs(value) < LEAST_SHOWN_IN_HEX
      ? `${value}`
      : `${value} (${address(target, value)})`;
  }
  if (!Object.hasOwn(FORMATS, format)) {
    throw new DebugError(`there is no format /${format}; take ${Object.keys(FORMATS).join(', ')}`);
  }
  const [bits] = isReal ? new Int32Array(Float32Array.of(value).buffer) : [value];
  return FORMATS[format](bits, Math.min(8 * BYTES_OF[type], 32), target);
}

/** A label shows all that lies under it: a string, or the elements of an array. */
export function showValue(target: Debugger, expression: Expression, format = ''): string {
  const { cpu } = target.machine;
  const { type, variable } = expression;
  if (variable && (format === 's' || (type === 'text' && format === ''))) {
    return JSON.stringify(textOf(cpu, variable));
  }
  if (!variable || variable.length === 1) {
    return showNumber(target, expression.value(), type, format);
  }
  const count = Math.min(variable.length, MAX_PRINTED_ELEMENTS);
  const elements = Array.from({ length: count }, (_, index) => {
    const value = readValue(cpu, variable.label.address + index * BYTES_OF[type], type);
    return format ? showNumber(target, value, type, format) : formatValue(value, type);
  });
  return `{${elements.join(', ')}${count < variable.length ? `, ... ${variable.length} in all` : ''}}`;
}

/** `format` is gdb's count, letter and size, as in `8xb`. Gives the address to go on from. */
export function examine(
  target: Debugger,
  start: number,
  format: string,
  say: (line: string) => void,
): number {
  const count = Number(/^\d+/.exec(format)?.[0] ?? 1);
  if (count > MAX_EXAMINED) throw new DebugError(`x shows at most ${MAX_EXAMINED} values at once`);
  const size = /[bhwg]/.exec(format)?.[0];
  const letter = format.replace(/^\d+|[bhwg]/g, '') || (size === 'g' ? 'f' : 'x');
  const sized = SIZES[size ?? (letter === 'c' ? 'b' : 'w')];
  const type = letter === 'f' && sized === 'word' ? 'float' : sized;
  const { cpu } = target.machine;
  const perRow = 'si'.includes(letter) ? 1 : BYTES_OF[type] > 2 ? 4 : 8;

  let at = start;
  const next = (): string => {
    const here = at;
    at += letter === 's' ? readText(cpu, here).length + 1 : BYTES_OF[type];
    if (letter === 's') return showNumber(target, here, 'word', 's');
    const value = readValue(cpu, here, type);
    return letter === 'i'
      ? describeInstruction(target, here)
      : showNumber(target, value, type, letter);
  };
  for (let left = count; left > 0; left -= perRow) {
    const heading = letter === 'i' ? [] : [`${address(target, at)}:`];
    say([...heading, ...Array.from({ length: Math.min(left, perRow) }, next)].join('\t'));
  }
  return at;
}
