/** Data labels as variables. A label has no type, so the directive after it lends one. */
import { DATA_PAGE_BYTES, inRange, type Label, type Program } from '@millipedes/isa';
import type { SourceMap } from './source-map.ts';
import { BYTES_OF, type ValueType } from './values.ts';

export interface Variable {
  readonly label: Label;
  readonly type: ValueType;
  /** How many values it has. */
  readonly length: number;
}

interface Declaration {
  readonly type: ValueType;
  /** What its own line holds. */
  readonly bytes: number;
  readonly goesOnBelow: boolean;
}

const DIRECTIVE = /^[^#"]*?\.(byte|half|word|float|double|asciiz?|space)\b\s*([^\s,:#]*)([^#]*)/i;
const NO_DATA = /^\s*(#|$|\.(align|text|eqv|globl)\b)/;
const ACCESS = /^[^#]*?\b[ls]([bhw])u?\s+\$?\w+[\s,]+([\w.$]+)/;
/** How far below its label a directive is looked for. */
const DIRECTIVE_REACH_LINES = 8;
const MAX_PADDING_BYTES = 7;

/** It reaches to the next label, short of any padding. Nothing but its line ends the last one. */
export function variableAt(map: SourceMap, label: Label): Variable {
  const { labels, layout } = map.program;
  const declared = declarationOf(map, label);
  const next = labels.find(({ address }) => address > label.address);
  const room =
    next && inRange(layout.data, next.address) ? next.address - label.address : undefined;
  const spare = (room ?? 0) - declared.bytes;
  const isPadded =
    spare > 0 && spare <= MAX_PADDING_BYTES && !declared.goesOnBelow && declared.type !== 'text';
  const bytes = room === undefined || isPadded ? declared.bytes : room;
  const type = label.address % BYTES_OF[declared.type] === 0 ? declared.type : 'byte';
  return { label, type, length: Math.max(Math.floor(bytes / BYTES_OF[type]), 1) };
}

function declarationOf(map: SourceMap, label: Label): Declaration {
  const { file, line } = label.origin;
  const all = map.program.sources.get(file)?.lines ?? [];
  const lines = all.slice(line - 1, line + DIRECTIVE_REACH_LINES);
  const at = lines.findIndex((text) => DIRECTIVE.test(text));
  const [, directive = 'word', first, rest = ''] = DIRECTIVE.exec(lines[at] ?? '') ?? [];
  const below = lines.slice(at + 1).find((text) => !NO_DATA.test(text));
  const goesOnBelow = below !== undefined && !below.includes(':');
  const numberOf = (word = ''): number => Number(map.equivalenceIn(label.unit, word) ?? word);

  const name = directive.toLowerCase();
  if (name.startsWith('ascii')) return { type: 'text', bytes: 1, goesOnBelow };
  if (name === 'space') {
    const bytes = numberOf(first) || DATA_PAGE_BYTES;
    return { type: typeOfSpace(map.program, label, bytes), bytes, goesOnBelow };
  }
  // After the first value comes `, 2, 3`, or `:100` for a repeat.
  const repeats = numberOf(/^\s*:\s*(\w+)/.exec(rest)?.[1]);
  const count = repeats || 1 + (rest.match(/[^\s,]+/g)?.length ?? 0);
  const type = name as ValueType;
  return { type, bytes: count * BYTES_OF[type], goesOnBelow };
}

/** `.space` names no type, but the loads and stores that name its label do. */
function typeOfSpace({ sources }: Program, { name, address }: Label, bytes: number): ValueType {
  const lines = [...sources.values()].flatMap((source) => source.lines);
  const accesses = lines.filter((line) => line.includes(name)).map((line) => ACCESS.exec(line));
  const size = accesses.find((access) => access?.[2] === name)?.[1];
  if (size === 'h') return 'half';
  return size !== 'b' && (address | bytes) % 4 === 0 ? 'word' : 'byte';
}
