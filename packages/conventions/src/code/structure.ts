/**
 * A program as functions: where each starts, which code is its own, and whom it calls. A function
 * is the entry point or the target of a call. Assembly marks no ends, so they are worked out here.
 */
import { findLabel, type Label, type Program, Register } from '@millipedes/isa';
import { isArgument, KEPT_BIT, type RegistersInPlay, registersInPlay } from '../registers.ts';
import { Namer } from './names.ts';
import { CodePointers } from './pointers.ts';
import { type Step, Steps, successors } from './steps.ts';

export interface Routine {
  readonly name: string;
  readonly label: Label | undefined;
  readonly entry: Step;
  /** Whether the program starts here, so that there is no caller to keep faith with. */
  readonly isStart: boolean;
  /** In the order of the text. */
  readonly body: Step[];
  readonly callees: Set<Routine>;
  /** A bit for each a register that some caller sets just before the call. */
  argumentsGiven: number;
  /** Its place in a walk of the calls from the start, in which callers come first. */
  rank: number;
}

export interface Structure {
  readonly program: Program;
  readonly steps: Steps;
  /** In the order of the text. */
  readonly routines: readonly Routine[];
  readonly inPlay: RegistersInPlay;
}

/** How many instructions before a call are searched for its arguments. */
const ARGUMENT_REACH = 32;
const UNRANKED = -1;

export function structureOf(program: Program, start: number): Structure {
  const steps = new Steps(program);
  const pointers = new CodePointers(program, steps);
  for (const step of steps.all.filter(isComputedJump)) {
    step.cases = pointers.casesOf(step);
    for (const target of step.cases) target.isTarget = true;
  }

  const first = steps.at(start);
  const called = new Set(steps.all.map((step) => (step.kind === 'call' ? step.target : undefined)));
  const named = new Set([first, ...called]);
  const pointedAt = pointerTargets(steps, pointers, named);
  const namer = new Namer(program, steps);
  const uncalledMain = mainReachedFrom(first, program, named);
  const routines = steps.all
    .filter((step) => named.has(step) || pointedAt.has(step))
    .map((entry) => {
      const label = (entry === first && uncalledMain) || namer.labelOf(entry);
      return routineFrom(entry, label, entry === first);
    });

  for (const [index, routine] of routines.entries()) {
    claimUpToLastReturn(routine, routines[index + 1]?.entry.index ?? steps.all.length);
  }
  const byPointer = routines.filter(({ entry }) => pointedAt.has(entry));
  claimInOrderOfCalls(routines, byPointer);
  for (const step of steps.all) step.owner?.body.push(step);
  for (const step of steps.all) noteArguments(step, steps);
  for (const routine of routines) markSaves(routine);
  return { program, steps, routines, inPlay: registersInPlay(registersNamed(steps.all)) };
}

function registersNamed(steps: readonly Step[]): Set<number> {
  const named = new Set<number>();
  for (const { reads, writes, base, bytes } of steps) {
    for (const register of reads) named.add(register);
    for (const register of writes) named.add(register);
    if (bytes > 0) named.add(base);
  }
  return named;
}

/** The function that starts at a step, if one does. */
export function routineAt(step: Step | undefined): Routine | undefined {
  return step && step.owner?.entry === step ? step.owner : undefined;
}

/** Whether a function computes a value in `register` for which it has no use itself. */
export function leavesResult(routine: Routine, register: number): boolean {
  const mayUse = ({ kind, reads, base, bytes }: Step): boolean =>
    kind === 'call' ||
    kind === 'syscall' ||
    reads.includes(register) ||
    (bytes > 0 && base === register);
  const write = routine.body.findLast(({ writes }) => writes.includes(register));
  if (!write?.next || (write.kind === 'load' && write.base === Register.sp)) return false;
  return ![...reachedFrom(write.next, ({ owner }) => owner === routine)].some(mayUse);
}

/** Start-up code that jumps or runs on to `main` is a part of it. */
function mainReachedFrom(
  first: Step | undefined,
  program: Program,
  entries: ReadonlySet<Step | undefined>,
): Label | undefined {
  const main = findLabel(program, 'main');
  const reached = first ? [...reachedFrom(first, (step) => !entries.has(step))] : [];
  return reached.some(({ address }) => address === main?.address) ? main : undefined;
}

function isComputedJump({ kind, base }: Step): boolean {
  return kind === 'jump-register' && base !== Register.ra;
}

function routineFrom(entry: Step, label: Label | undefined, isStart: boolean): Routine {
  entry.isTarget = true;
  entry.owner = {
    name: label?.name ?? (isStart ? '(start)' : '(unnamed)'),
    label,
    entry,
    isStart,
    body: [],
    callees: new Set(),
    argumentsGiven: 0,
    rank: UNRANKED,
  };
  return entry.owner;
}

/** Labels that a `jalr` is seen to use, and those with their address taken that no `jr` might use. */
function pointerTargets(
  steps: Steps,
  pointers: CodePointers,
  entries: ReadonlySet<Step | undefined>,
): Set<Step> {
  const calls = steps.all.filter(({ mnemonic }) => mnemonic === 'jalr');
  if (calls.length === 0) return new Set();
  const taken = pointers.addressesTaken();
  let afterBlindJump = false;
  for (const step of steps.all) {
    if (entries.has(step)) afterBlindJump = false;
    if (afterBlindJump) taken.delete(step);
    afterBlindJump ||= isComputedJump(step) && step.cases.length === 0;
    for (const target of step.cases) taken.delete(target);
  }
  return new Set([...taken, ...calls.flatMap((call) => pointers.casesOf(call))]);
}

/** The steps that `first` leads to, going only through those that `enters` agrees to. */
export function reachedFrom(first: Step, enters: (step: Step) => boolean): Set<Step> {
  const reached = new Set([first]);
  for (const step of reached) {
    for (const next of successors(step)) if (enters(next)) reached.add(next);
  }
  return reached;
}

/** What lies between a function's label and its return is its own, whoever else jumps there. */
function claimUpToLastReturn(routine: Routine, end: number): void {
  const { entry } = routine;
  const reached = [...reachedFrom(entry, ({ index }) => index > entry.index && index < end)];
  const last = reached.reduce(
    (highest, { kind, index }) => (kind === 'jump-register' ? Math.max(highest, index) : highest),
    entry.index,
  );
  for (const step of reached) if (step.index <= last) step.owner = routine;
}

/** Code that two functions reach belongs to the one that is nearer to the start. */
function claimInOrderOfCalls(routines: readonly Routine[], byPointer: readonly Routine[]): void {
  let rank = 0;
  for (const root of [...routines.filter(({ isStart }) => isStart), ...routines]) {
    const queue = new Set([root]);
    for (const routine of queue) {
      if (routine.rank !== UNRANKED) continue;
      routine.rank = rank++;
      for (const step of reachedFrom(routine.entry, ({ owner = routine }) => owner === routine)) {
        step.owner = routine;
        for (const callee of calleesAt(step, byPointer)) routine.callees.add(callee);
        for (const entered of successors(step).map(routineAt)) if (entered) queue.add(entered);
      }
      for (const callee of routine.callees) queue.add(callee);
    }
  }
}

function calleesAt(step: Step, byPointer: readonly Routine[]): readonly Routine[] {
  if (step.mnemonic === 'jalr') return byPointer;
  return step.kind === 'call' && step.target?.owner ? [step.target.owner] : [];
}

function noteArguments(call: Step, steps: Steps): void {
  const callee = call.kind === 'call' ? call.target?.owner : undefined;
  if (!callee) return;
  for (let index = call.index - 1; index >= Math.max(call.index - ARGUMENT_REACH, 0); index--) {
    const { kind, writes, next } = steps.all[index];
    if (kind === 'call' || !next) return;
    if (isArgument(writes[0])) callee.argumentsGiven |= 1 << writes[0];
  }
}

/** The same for a store and the load that undoes it, which may reach a variable by another base. */
function transferOf({ reads, writes, bytes, base, word }: Step): string {
  return [reads[0] ?? writes[0], bytes, word & 0xffff, base === Register.sp].join();
}

/** A saved register may be kept in a variable or in another register, if it is fetched back. */
function markSaves({ body }: Routine): void {
  const loads = new Set(body.filter(({ kind }) => kind === 'load').map(transferOf));
  const copies = body.filter(({ kind }) => kind === 'copy');
  const moves = new Set(copies.map(({ reads, writes }) => `${reads[0]} ${writes[0]}`));
  for (const step of body) {
    if (!KEPT_BIT[step.reads[0]]) continue;
    if (step.kind === 'store') step.undone = loads.has(transferOf(step));
    if (step.kind === 'copy') step.undone = moves.has(`${step.writes[0]} ${step.reads[0]}`);
  }
}
