/** Data labels as variables. A label has no type, so the directive after it lends one. */
import type { Cpu, Width } from '@millipedes/cpu';
import { DATA_PAGE_BYTES, inRange, type Label, type Program } from '@millipedes/isa';
import { formatDouble, formatFloat } from '@millipedes/machine';
import { readLocation } from './locations.ts';
import type { SourceMap } from './source-map.ts';

export type ValueType = 'byte' | 'half' | 'word' | 'float' | 'double' | 'text';

export interface Variable {
  readonly label: Label;
  readonly type: ValueType;
  /** How many values it has. */
  readonly length: number;
}

export const BYTES_OF: Readonly<Record<ValueType, Width | 8>> = {
  byte: 1,
  text: 1,
  half: 2,
  word: 4,
  float: 4,
  double: 8,
};

export const isReal = (type: ValueType): boolean => type === 'float' || type === 'double';

const DIRECTIVE = /^[^#"]*?\.(byte|half|word|float|double|asciiz?|space)\b\s*([^\s,:#]*)([^#]*)/i;
const NO_DATA = /^\s*(#|$|\.(align|text|eqv|globl)\b)/;
const ACCESS = /^[^#]*?\b[ls]([bhw])u?\s+\$?\w+[\s,]+([\w.$]+)/;
/** How far below its label a directive is looked for. */
const DIRECTIVE_REACH_LINES = 8;
const MAX_TEXT_BYTES = 200;

export function variableAt(map: SourceMap, label: Label): Variable {
  const { program } = map;
  const numberOf = (word = ''): number => Number(map.equivalenceIn(label.unit, word) ?? word);
  const { file, line } = label.origin;
  const lines =
    program.sources.get(file)?.lines.slice(line - 1, line + DIRECTIVE_REACH_LINES) ?? [];
  const at = lines.findIndex((text) => DIRECTIVE.test(text));
  const [, directive = 'word', first, rest = ''] = DIRECTIVE.exec(lines[at] ?? '') ?? [];
  const name = directive.toLowerCase();
  const next = program.labels.find(({ address }) => address > label.address);
  const isFollowed = next && inRange(program.layout.data, next.address);
  const gap = isFollowed ? next.address - label.address : undefined;

  const reserved = numberOf(first) || (gap ?? DATA_PAGE_BYTES);
  let type = name as ValueType;
  if (name.startsWith('ascii')) type = 'text';
  if (name === 'space') type = typeOfSpace(program, label, reserved);
  const listed = name === 'space' ? reserved : BYTES_OF[type] * countOf(rest, numberOf);
  if (label.address % BYTES_OF[type] !== 0) type = 'byte';

  // It reaches to the next label, short of any padding. Nothing but its line ends the last one.
  const goesOn =
    lines
      .slice(at + 1)
      .find((text) => !NO_DATA.test(text))
      ?.includes(':') === false;
  const isPadded = gap !== undefined && gap > listed && gap - listed < 8 && !goesOn;
  const counted = gap === undefined || isPadded ? listed : gap;
  const bytes = type === 'text' ? (gap ?? 1) : counted;
  return { label, type, length: Math.max(Math.floor(bytes / BYTES_OF[type]), 1) };
}

/** `.space` names no type, but the loads and stores that name its label do. */
function typeOfSpace({ sources }: Program, { name, address }: Label, bytes: number): ValueType {
  const lines = [...sources.values()].flatMap((source) => source.lines);
  const accesses = lines.filter((line) => line.includes(name)).map((line) => ACCESS.exec(line));
  const size = accesses.find((access) => access?.[2] === name)?.[1];
  if (size === 'h') return 'half';
  return size !== 'b' && (address | bytes) % 4 === 0 ? 'word' : 'byte';
}

/** `rest` follows the first value: `, 2, 3`, or `:100` for a repeat. */
function countOf(rest: string, numberOf: (word?: string) => number): number {
  return numberOf(/^\s*:\s*(\w+)/.exec(rest)?.[1]) || 1 + (rest.match(/[^\s,]+/g)?.length ?? 0);
}

export function readValue(cpu: Cpu, address: number, type: ValueType): number {
  const read = (at: number, bytes: Width): number =>
    readLocation(cpu, { kind: 'memory', address: at >>> 0, bytes });
  const bytes = BYTES_OF[type];
  if (bytes === 8) return doubleOf(read(address, 4), read(address + 4, 4));
  const bits = read(address, bytes);
  return type === 'float' ? floatOf(bits) : converted(bits, type);
}

export function floatOf(bits: number): number {
  return new Float32Array(Int32Array.of(bits).buffer)[0];
}

export function doubleOf(low: number, high: number): number {
  return new Float64Array(Int32Array.of(low, high).buffer)[0];
}

/** The words that hold a value, the low one first. */
export function wordsOf(value: number, type: ValueType): number[] {
  if (!isReal(type)) return [value | 0];
  return [...new Int32Array((type === 'float' ? Float32Array : Float64Array).of(value).buffer)];
}

/** As a cast in C. */
export function converted(value: number, type: ValueType): number {
  if (isReal(type)) return type === 'float' ? Math.fround(value) : value;
  const unused = type === 'text' ? 0 : 32 - 8 * BYTES_OF[type];
  return (value << unused) >> unused;
}

/** Up to the zero byte. A long text is cut short. */
export function readText(cpu: Cpu, address: number): string {
  let text = '';
  for (let code = readValue(cpu, address, 'text'); code !== 0 && text.length < MAX_TEXT_BYTES; ) {
    text += String.fromCharCode(code);
    code = cpu.memory.peek(address + text.length, 1) ?? 0;
  }
  return text;
}

/** An `.ascii` has no zero byte, and ends at the next label. */
export function textOf(cpu: Cpu, address: number, length: number): string {
  return readText(cpu, address).slice(0, length > 1 ? length : undefined);
}

export function formatValue(value: number, type: ValueType): string {
  if (type === 'float') return formatFloat(value);
  return type === 'double' ? formatDouble(value) : String(value);
}
