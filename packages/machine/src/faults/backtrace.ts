/** The chain of calls that led to an instruction. */
import { type Note, type Origin, textWordAt, useSite } from '@millipedes/isa';
import type { Machine } from '../machine.ts';
import { functionFinder } from './places.ts';

export interface StackFrame {
  /** The instruction that is running in this function: in all but the innermost, a call. */
  readonly address: number;
  readonly function: string | undefined;
  readonly origin: Origin | undefined;
}

/** How many different lines of a backtrace a message shows. */
const SHOWN_FRAMES = 12;

/** Innermost first. Very deep chains lose their outer part. */
export function backtrace({ cpu, program }: Machine, address = cpu.pc): StackFrame[] {
  const functionAt = functionFinder(program);
  return [address, ...cpu.calls.innermost()].map((site) => ({
    address: site,
    function: functionAt(site)?.name,
    origin: textWordAt(program, site)?.origin,
  }));
}

/** A note for each function, with the repeats of a recursion counted instead of listed. */
export function backtraceNotes(machine: Machine, address: number): Note[] {
  const [innermost, ...callers] = backtrace(machine, address);
  const notes: Note[] = innermost.function ? [{ message: `in ${innermost.function}` }] : [];
  const shown = callers
    .filter(
      (frame, index) => callers.findIndex((other) => other.address === frame.address) === index,
    )
    .slice(0, SHOWN_FRAMES);
  shown.forEach((frame, index) => {
    notes.push(calledFrom(frame, shown[index - 1] ?? innermost));
  });

  const { calls } = machine.cpu;
  const hidden = calls.depth - shown.length;
  const rest = hidden === 1 ? 'call that has' : 'calls that have';
  if (hidden > 0) notes.push({ message: `and ${hidden} more ${rest} not returned` });
  return notes;
}

/** A call into another file is shown with its line, since the mistake is often there. */
function calledFrom({ function: name, origin }: StackFrame, callee: StackFrame): Note {
  const site = origin && useSite(origin);
  const place = site ? ` at ${site.file}:${site.line}` : '';
  const message = `called from ${name ?? 'the start'}${place}`;
  const leavesFile = site && callee.origin && useSite(callee.origin).file !== site.file;
  if (!leavesFile) return { message };
  const { file, line, column, length } = site;
  return { message, span: { file, line, column, length } };
}
