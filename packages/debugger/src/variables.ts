/** Data labels as variables. A label has no type, so the directive after it lends one. */
import type { Cpu, Width } from '@millipedes/cpu';
import { DATA_PAGE_BYTES, inRange, type Label, type Program } from '@millipedes/isa';
import { formatDouble, formatFloat } from '@millipedes/machine';
import { readLocation } from './locations.ts';

export type ValueType = 'byte' | 'half' | 'word' | 'float' | 'double' | 'text';

export interface Variable {
  readonly label: Label;
  readonly type: ValueType;
  /** How many values lie before the next label. */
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

const DIRECTIVE = /^[^#"]*?\.(byte|half|word|float|double|asciiz?|space)\b\s*(\w*)([^#]*)/i;
const ACCESS = /^[^#]*?\b[ls]([bhw])u?\s+\$?\w+[\s,]+([\w.$]+)/;
/** How far below its label a directive is looked for. */
const DIRECTIVE_REACH_LINES = 8;
const MAX_TEXT_BYTES = 200;

export function variableAt(program: Program, label: Label): Variable {
  const { file, line } = label.origin;
  const lines = program.sources.get(file)?.lines.slice(line - 1, line + DIRECTIVE_REACH_LINES);
  const directive = lines?.map((text) => DIRECTIVE.exec(text)).find(Boolean);
  const name = directive?.[1].toLowerCase() ?? 'word';
  const next = program.labels.find(({ address }) => address > label.address);
  const isFollowed = next && inRange(program.layout.data, next.address);
  const bytes = isFollowed ? next.address - label.address : undefined;

  const reserved = bytes ?? (Number(directive?.[2]) || DATA_PAGE_BYTES);
  let type = name as ValueType;
  if (name.startsWith('ascii')) type = 'text';
  if (name === 'space') type = typeOfSpace(program, label, reserved);
  if (label.address % BYTES_OF[type] !== 0) type = 'byte';
  // Nothing marks the end of the last variable, so the values on its line are counted.
  const count = type === 'text' ? 1 : countOf(directive?.[3] ?? '');
  const listed = name === 'space' ? reserved : BYTES_OF[type] * count;
  return { label, type, length: Math.max(Math.floor((bytes ?? listed) / BYTES_OF[type]), 1) };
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
function countOf(rest: string): number {
  return Number(/^\s*:\s*(\d+)/.exec(rest)?.[1] ?? rest.split(',').length);
}

export function readValue(cpu: Cpu, address: number, type: ValueType): number {
  const read = (at: number, bytes: Width): number =>
    readLocation(cpu, { kind: 'memory', address: at >>> 0, bytes });
  const bytes = BYTES_OF[type];
  if (bytes === 8) {
    return new Float64Array(Int32Array.of(read(address, 4), read(address + 4, 4)).buffer)[0];
  }
  const bits = read(address, bytes);
  if (type === 'float') return new Float32Array(Int32Array.of(bits).buffer)[0];
  const unused = type === 'text' ? 0 : 32 - 8 * bytes;
  return (bits << unused) >> unused;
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
export function textOf(cpu: Cpu, { label, length }: Variable): string {
  return readText(cpu, label.address).slice(0, length > 1 ? length : undefined);
}

export function formatValue(value: number, type: ValueType): string {
  if (type === 'float') return formatFloat(value);
  return type === 'double' ? formatDouble(value) : String(value);
}
