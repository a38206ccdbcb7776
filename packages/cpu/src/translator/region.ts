/**
 * Finds a region: the code that can be reached from one address without following calls, usually a
 * function, cut into basic blocks in order of address.
 */
import type { CodeSegment } from '../code.ts';
import { usesOddDouble } from '../interpreter.ts';
import { Mark } from '../marks.ts';
import { canLower } from './lower.ts';
import { endsBlock, goesOn, isCall, jumpOf, type Step, stepAt } from './step.ts';

/** Compile time grows faster than size, so longer code becomes several regions. */
const MAX_REGION_WORDS = 600;

export interface Block {
  /** Its place in the region. */
  readonly index: number;
  readonly address: number;
  /** An entry has no steps: it is where outside code, and a returning call, come in. */
  readonly isEntry: boolean;
  readonly steps: Step[];
  /** The blocks that it goes on to with registers still in locals. */
  readonly successors: Block[];
}

export interface Region {
  readonly root: number;
  readonly blocks: readonly Block[];
  /** The blocks that are not entries, by address. */
  readonly blockAt: ReadonlyMap<number, Block>;
  readonly entryAt: ReadonlyMap<number, Block>;
  /** Every address in it. An instruction that only the interpreter runs has no step. */
  readonly steps: ReadonlyMap<number, Step | undefined>;
  readonly callees: readonly number[];
  /** Where the code goes on, if it was too long for one region. */
  readonly continuations: readonly number[];
}

function isTranslatable(code: CodeSegment, step: Step): boolean {
  const { target } = step;
  return (
    canLower(step) &&
    !usesOddDouble(step.instruction, step.word) &&
    !code.has(step.address, Mark.hooked) &&
    (target === undefined || code.wordAt(target) !== undefined)
  );
}

/**
 * Looks only at the first `length` words of `code`. `functions` are known starts, which an exit or
 * a call that never returns does not run into.
 */
export function findRegion(
  code: CodeSegment,
  length: number,
  root: number,
  functions: ReadonlySet<number>,
): Region {
  const steps = new Map<number, Step | undefined>();
  const leaders = new Set([root]);
  const entries = new Set([root]);
  const callees: number[] = [];

  const pending = [root];
  while (pending.length > 0 && steps.size < MAX_REGION_WORDS) {
    const address = pending.pop() as number;
    if (steps.has(address) || code.indexOf(address) >= length) continue;
    const step = stepAt(code, address);
    if (step === undefined) continue;
    const translatable = isTranslatable(code, step);
    const leaves = !translatable || isCall(step);
    steps.set(address, translatable ? step : undefined);

    const jump = jumpOf(step);
    const callee = jump === undefined ? step.target : undefined;
    if (callee !== undefined) callees.push(callee);
    if (jump !== undefined) {
      pending.push(jump);
      leaders.add(jump);
      // A loop is an entry too, so that a run which stopped inside it can come back.
      if (leaves || jump <= address) entries.add(jump);
    }
    if (goesOn(step) && !(leaves && functions.has(address + 4))) {
      pending.push(address + 4);
      if (leaves) entries.add(address + 4);
    }
    if (leaves || endsBlock(step)) leaders.add(address + 4);
  }
  const continuations = pending.filter((address) => !steps.has(address)).reverse();
  return { root, steps, callees, continuations, ...cutIntoBlocks(steps, leaders, entries) };
}

function cutIntoBlocks(
  steps: Region['steps'],
  leaders: ReadonlySet<number>,
  entries: ReadonlySet<number>,
): Pick<Region, 'blocks' | 'blockAt' | 'entryAt'> {
  const blocks: Block[] = [];
  const blockAt = new Map<number, Block>();
  const entryAt = new Map<number, Block>();
  const begin = (address: number, isEntry: boolean): void => {
    blocks.push({ index: blocks.length, address, isEntry, steps: [], successors: [] });
    (isEntry ? entryAt : blockAt).set(address, blocks[blocks.length - 1]);
  };

  for (const address of Uint32Array.from(steps.keys()).sort()) {
    if (entries.has(address)) begin(address, true);
    if (leaders.has(address)) begin(address, false);
    const step = steps.get(address);
    if (step) blocks[blocks.length - 1].steps.push(step);
  }
  for (const block of blocks) {
    for (const address of successorAddresses(block)) {
      const successor = blockAt.get(address);
      if (successor) block.successors.push(successor);
    }
  }
  return { blocks, blockAt, entryAt };
}

function successorAddresses(block: Block): number[] {
  if (block.isEntry) return [block.address];
  const last = block.steps.at(-1);
  if (last === undefined || isCall(last)) return [];
  const jump = jumpOf(last);
  return [...(jump === undefined ? [] : [jump]), ...(goesOn(last) ? [last.address + 4] : [])];
}
