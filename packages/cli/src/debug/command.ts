/** What a debugger command is, and the parsers that several of them need. */
import { DebugError } from '@millipedes/debugger';
import type { Session } from './session.ts';

export interface DebugCommand {
  readonly name: string;
  /** Any unambiguous start of the name works too. */
  readonly aliases?: readonly string[];
  readonly takes?: string;
  readonly help: string;
  /** For `help NAME`. */
  readonly details?: readonly string[];
  /** Words to complete after it, in place of labels and registers. */
  readonly words?: readonly string[];
  /** Whether an empty line repeats it: as it was, or without its argument. */
  readonly repeats?: 'same' | 'bare';
  run(session: Session, argument: string): void | Promise<void>;
}

export function required(argument: string, what: string): string {
  if (argument === '') throw new DebugError(`this needs ${what}`);
  return argument;
}

export function countIn(argument: string): number {
  if (argument === '') return 1;
  if (/^[1-9]\d{0,8}$/.test(argument)) return Number(argument);
  throw new DebugError(`expected a count from 1 up, and not \`${argument}\``);
}

/** The only one of `names` that starts with `start`, or that is it. */
export function expand(start: string, names: readonly string[], kind: string): string {
  const matches = names.includes(start) ? [start] : names.filter((name) => name.startsWith(start));
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) throw new DebugError(`\`${start}\` could be ${matches.join(', ')}`);
  throw new DebugError(`there is no ${kind} \`${start}\`; try \`help\``);
}
