/**
 * Most instructions only work on values that the function may use, away from the stack, and so can
 * break no rule and lose no saved register. A straight stretch of them is dealt with at its start.
 */
import { type AddressRange, inRange, Register } from '@millipedes/isa';
import { immediateOf, type Step, successors } from '../code/steps.ts';
import { incoming, OWN } from '../origins.ts';
import { isArgument, KEPT_BIT } from '../registers.ts';
import type { Call } from './shadow-stack.ts';

const { at, sp } = Register;
const PLAIN_KINDS: readonly Step['kind'][] = ['compute', 'copy', 'branch', 'jump', 'load', 'store'];
/** A stretch may start at any step, so this bounds the memory that they take. */
const MAX_LENGTH = 32;
/** Static data starts here in the usual layout. A smaller constant may be an offset into a frame. */
const FIRST_LABEL_ADDRESS = 0x10000000;

/** Whether the step after this one has to look back: at sp, or at a change of function. */
export function needsFollowUp(step: Step): boolean {
  const leaves = successors(step).some(({ owner }) => owner !== step.owner);
  return leaves || step.kind === 'jump-register' || step.writes.includes(sp);
}

export class Stretch {
  /** The address of its last step. Nothing jumps to any but its first. */
  last = 0;
  /** What it reads before writing, and the saved registers that it writes. */
  private readonly needs: number[] = [];
  /** Pairs of another register that it writes, and the last step to do so. */
  private readonly writes: number[];
  private usesMemory = false;
  /** Only the first step may go through a pointer, which has to be looked at each time. */
  private readonly pointer: number;
  private readonly offset: number;
  private readonly stackFirst: number;
  private readonly stackLast: number;

  /** It takes in only steps that have run, so that to pass over them hides nothing from coverage. */
  static from(first: Step, stack: AddressRange, ran: Uint8Array): Stretch | undefined {
    const steps: Step[] = [];
    for (let step: Step | undefined = first; step && ran[step.index]; step = step.next) {
      const mayJoin = !step.isTarget && (step.bytes === 0 || isByLabel(step, steps, stack));
      if (!isPlain(step) || (step !== first && !mayJoin)) break;
      if (steps.push(step) === MAX_LENGTH || step.kind === 'branch') break;
    }
    return steps.length > 0 ? new Stretch(steps, stack) : undefined;
  }

  private constructor(steps: readonly Step[], stack: AddressRange) {
    const writers = new Map<number, number>();
    for (const { reads, writes, base, bytes, index, address } of steps) {
      const kept = writes.filter((register) => KEPT_BIT[register] !== 0);
      for (const register of [...reads, ...kept, ...(bytes > 0 ? [base] : [])]) {
        if (!writers.has(register) && !this.needs.includes(register)) this.needs.push(register);
      }
      for (const register of writes) if (!kept.includes(register)) writers.set(register, index);
      this.usesMemory ||= bytes > 0;
      this.last = address;
    }
    this.writes = [...writers].flat();
    this.pointer = steps[0].bytes > 0 ? steps[0].base : Register.zero;
    this.offset = immediateOf(steps[0]);
    // The ends of a range are kept as doubles, which would slow every comparison with them.
    this.stackFirst = stack.first | 0;
    this.stackLast = stack.last | 0;
  }

  /** Does the little that the stretch calls for, or tells that its steps need a proper look. */
  pass(call: Call, registers: Int32Array): boolean {
    const { needs, writes, pointer } = this;
    if (this.usesMemory && call.parked !== 0) return false;
    if (pointer !== 0) {
      const address = (registers[pointer] + this.offset) | 0;
      if (address >= this.stackFirst && address <= this.stackLast) return false;
    }
    const { origins, writers } = call;
    let { used } = call;
    for (let index = 0; index < needs.length; index++) {
      const register = needs[index];
      if (origins[register] === OWN) continue;
      const isGiven = isArgument(register) && (call.given | used) & (1 << register);
      if (!isGiven || origins[register] !== incoming(register)) return false;
      used |= 1 << register;
    }
    call.used = used;
    for (let index = 0; index < writes.length; index += 2) {
      origins[writes[index]] = OWN;
      writers[writes[index]] = writes[index + 1];
    }
    return true;
  }
}

function isPlain(step: Step): boolean {
  const usesFrame = step.bytes > 0 && step.base === sp;
  return PLAIN_KINDS.includes(step.kind) && !usesFrame && !needsFollowUp(step);
}

/** Whether an access is the end of `lw t0, label` or `lw t0, label(t1)`. */
function isByLabel(access: Step, before: readonly Step[], stack: AddressRange): boolean {
  const upper = before.find(
    ({ origin, mnemonic }) => origin === access.origin && mnemonic === 'lui',
  );
  const address = upper && access.base === at ? (upper.word << 16) >>> 0 : 0;
  return address >= FIRST_LABEL_ADDRESS && !inRange(stack, address);
}
