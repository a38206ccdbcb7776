/**
 * Most instructions only work on values that the function may use, away from the stack, and so can
 * break no rule and lose no saved register. This tells them from the rest in a few array reads.
 */
import { type AddressRange, Register } from '@millipedes/isa';
import type { Activation } from '../activation.ts';
import { type Step, successors } from '../code/steps.ts';
import { incoming, OWN } from '../origins.ts';
import { isArgument, KEPT_BIT } from '../registers.ts';

// Each word of text has a row of four cells. Registers are packed a byte each, with 0 for none.
const ROW_CELLS = 4;
const REGISTERS_PER_CELL = 4;
const SORT = 0;
/** What it reads, and the saved registers that it writes: the function must own them already. */
const NEEDED = 1;
const WRITTEN = 2;
const INDEX = 3;

const NO_SHORTCUT = 0;
const IN_REGISTERS = 1;
const IN_MEMORY = 2;

const PLAIN_KINDS: readonly Step['kind'][] = ['compute', 'copy', 'branch', 'jump', 'load', 'store'];

/** Whether the step after this one has to look back: at sp, or at a change of function. */
export function needsFollowUp(step: Step): boolean {
  const leaves = successors(step).some(({ owner }) => owner !== step.owner);
  return leaves || step.kind === 'jump-register' || step.writes.includes(Register.sp);
}

export class Shortcuts {
  private readonly table: Int32Array;
  private readonly first: number;
  private readonly stackFirst: number;
  private readonly stackLast: number;

  constructor(
    steps: readonly Step[],
    stack: AddressRange,
    private readonly registers: Int32Array,
  ) {
    this.first = steps[0].address | 0;
    this.table = new Int32Array(this.rowOf(steps[steps.length - 1].address) + ROW_CELLS);
    this.stackFirst = stack.first | 0;
    this.stackLast = stack.last | 0;
  }

  /** Gives a step its shortcut, if it can have one. */
  add(step: Step): void {
    const { reads, writes, base, bytes, kind, index } = step;
    if (!PLAIN_KINDS.includes(kind) || needsFollowUp(step)) return;
    const isKept = (register: number): boolean => KEPT_BIT[register] !== 0;
    const needed = [...reads, ...writes.filter(isKept), ...(bytes > 0 ? [base] : [])];
    if (needed.length > REGISTERS_PER_CELL || (bytes > 0 && base === Register.sp)) return;
    const written = writes.filter((register) => !isKept(register));
    const row = [bytes > 0 ? IN_MEMORY : IN_REGISTERS, packed(needed), packed(written), index];
    this.table.set(row, this.rowOf(step.address));
  }

  /** Does the little that the instruction calls for, or tells that it needs a proper look. */
  take(address: number, word: number, activation: Activation): boolean {
    const { table } = this;
    const row = this.rowOf(address);
    if (row >= table.length || table[row + SORT] === NO_SHORTCUT) return false;
    if (table[row + SORT] === IN_MEMORY) {
      const target = (this.registers[(word >>> 21) & 31] + ((word << 16) >> 16)) | 0;
      if (target >= this.stackFirst && target <= this.stackLast) return false;
      if (activation.parked !== 0) return false;
    }
    const { origins, writers } = activation;
    const needed = table[row + NEEDED];
    const low = origins[needed & 255] | origins[(needed >> 8) & 255];
    const high = origins[(needed >> 16) & 255] | origins[needed >> 24];
    if ((low | high) !== OWN && !areOwnOrUsedArguments(needed, activation)) return false;
    let written = table[row + WRITTEN];
    do {
      origins[written & 255] = OWN;
      writers[written & 255] = table[row + INDEX];
      written >>= 8;
    } while (written !== 0);
    return true;
  }

  private rowOf(address: number): number {
    return (((address | 0) - this.first) >>> 2) * ROW_CELLS;
  }
}

function packed(registers: readonly number[]): number {
  return registers.reduce((bytes, register) => (bytes << 8) | register, 0);
}

function areOwnOrUsedArguments(registers: number, { origins, used }: Activation): boolean {
  for (let rest = registers; rest !== 0; rest >>= 8) {
    const register = rest & 255;
    const isUsedArgument = isArgument(register) && (used & (1 << register)) !== 0;
    const origin = origins[register];
    if (origin !== OWN && !(isUsedArgument && origin === incoming(register))) return false;
  }
  return true;
}
