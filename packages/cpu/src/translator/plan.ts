/** Chooses the regions of a module: those around the wanted addresses, then whatever they call. */
import { jumpTarget } from '@millipedes/isa';
import type { CodeSegment } from '../code.ts';
import { findRegion, type Region } from './region.ts';
import { stepAt } from './step.ts';

/** The number of a region has 16 bits of an entry word. */
const MAX_REGIONS = 30_000;
const JAL_OPCODE = 3;

/** Code that was seen running needs to be translated; a jump's target also needs a way in. */
export type Need = 'cover' | 'entry';

export interface Plan {
  readonly regions: readonly Region[];
  readonly words: number;
  /** False if the budget ran out before every wanted address had its region. */
  readonly complete: boolean;
}

/** Only the first `length` words of `code` are translated, and about `budget` words in all. */
export function planRegions(
  code: CodeSegment,
  length: number,
  wanted: Iterable<readonly [number, Need]>,
  budget: number,
): Plan {
  const functions = functionStarts(code);
  const starts = Uint32Array.from(functions).sort();
  const regions = new Map<number, Region>();
  const entries = new Set<number>();
  const covered = new Set<number>();
  let words = 0;

  const hasRoom = (): boolean => words < budget && regions.size < MAX_REGIONS;
  const add = (root: number): void => {
    if (regions.has(root) || code.indexOf(root) >= length || !stepAt(code, root)) return;
    const region = findRegion(code, length, root, functions);
    regions.set(root, region);
    words += region.steps.size;
    for (const address of region.entryAt.keys()) entries.add(address);
    for (const address of region.steps.keys()) covered.add(address);
  };

  for (const [address, need] of wanted) {
    if (!hasRoom()) return { regions: [...regions.values()], words, complete: false };
    if (!covered.has(address)) add(starts.findLast((start) => start <= address) ?? address);
    if (!(need === 'entry' ? entries : covered).has(address)) add(address);
  }
  // A Map's iterator also visits what is added meanwhile.
  for (const region of regions.values()) {
    for (const callee of region.callees) if (hasRoom()) add(callee);
  }
  return { regions: [...regions.values()], words, complete: true };
}

function functionStarts(code: CodeSegment): Set<number> {
  const starts = new Set([code.base]);
  code.words.forEach((word, index) => {
    if (word >>> 26 === JAL_OPCODE) starts.add(jumpTarget(code.base + 4 * index, word));
  });
  return starts;
}
