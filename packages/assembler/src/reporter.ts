/** Collects diagnostics in the order in which they are found, and keeps the running limits. */
import { type Diagnostic, type Note, type Origin, type SourceFile, textOf } from '@millipedes/isa';
import { quote } from './explain/wording.ts';
import { BUDGETS, type BudgetName, LIMITS } from './limits.ts';
import { at, type Line, originOf, type Place } from './line.ts';
import { endOf } from './tokens.ts';

export type Problem = Omit<Diagnostic, 'severity' | 'origin'>;

/** A function puts off the search for a likely fix until the problem is sure to be shown. */
type LazyProblem = Problem | (() => Problem);

/** Thrown to leave all stages at once. `assemble` catches it; the error is already reported. */
export class LimitReached extends Error {}

export class Reporter {
  readonly diagnostics: Diagnostic[] = [];
  private readonly counts = { error: 0, warning: 0 };
  private readonly seen = new Set<string>();
  private readonly spent = new Map<BudgetName, number>();
  private muted = false;
  private hasMarsWarning = false;

  constructor(private readonly sources: ReadonlyMap<string, SourceFile>) {}

  get failed(): boolean {
    return this.counts.error > 0;
  }

  /** False when a further error would not be shown, so that it need not be worked out. */
  get wantsErrors(): boolean {
    return !this.muted && this.counts.error <= LIMITS.diagnostics;
  }

  /** One error for the line, at a place that is worked out only if it will be shown. */
  errorInLine(line: Line, find: () => readonly [Place, Problem]): void {
    if (this.wantsErrors && this.isNew(`${line.file}:${line.number}`)) this.error(...find());
  }

  error(place: Place | undefined, problem: LazyProblem): void {
    if (this.wantsErrors) this.add('error', place, problem);
  }

  /** For an error that belongs to no token. */
  errorAt(origin: Origin | undefined, problem: Problem): void {
    if (this.wantsErrors) this.record({ severity: 'error', ...problem, origin });
  }

  /** For an error that is found late but comes early: it goes to `position` in the list. */
  insertError(position: number, origin: Origin | undefined, problem: Problem): void {
    this.counts.error ||= 1;
    this.diagnostics.splice(position, 0, { severity: 'error', ...problem, origin });
  }

  warn(place: Place, problem: Problem): void {
    if (!this.muted && this.counts.warning <= LIMITS.diagnostics) {
      this.add('warning', place, problem);
    } else if (problem.alsoInMars && !this.hasMarsWarning) {
      // MARS's `we` option must still find one of its own warnings behind a flood of ours.
      this.diagnostics.push({ severity: 'warning', ...problem, origin: originOf(place) });
    }
    this.hasMarsWarning ||= problem.alsoInMars === true;
  }

  /** After an error from which all further ones would merely follow. */
  mute(): void {
    this.muted = true;
  }

  spend(name: BudgetName, amount: number, line: Line | undefined): void {
    const total = (this.spent.get(name) ?? 0) + amount;
    this.spent.set(name, total);
    const { most, of } = BUDGETS[name];
    if (total <= most) return;
    this.halt(line && at(line), `the program is too large: the limit is ${most} ${of}`);
  }

  halt(place: Place | undefined, message: string, help?: string): never {
    const origin = place && originOf(place);
    this.diagnostics.push({ severity: 'error', code: 'limit', message, origin, help });
    throw new LimitReached();
  }

  private add(severity: Diagnostic['severity'], place: Place | undefined, lazy: LazyProblem): void {
    const origin = place && originOf(place);
    if (origin) {
      const what = typeof lazy === 'function' ? '' : lazy.code;
      if (!this.isNew(`${severity} ${origin.file}:${origin.line}:${origin.column} ${what}`)) return;
    }
    const problem = typeof lazy === 'function' ? lazy() : lazy;
    const notes = [...(place ? this.substitutionNotes(place) : []), ...(problem.notes ?? [])];
    this.record({ severity, ...problem, origin, ...(notes.length > 0 && { notes }) });
  }

  /** A mistake in a macro or a header is one mistake, however often it is assembled. */
  private isNew(key: string): boolean {
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    return true;
  }

  private record(diagnostic: Diagnostic): void {
    const { severity, alsoInMars } = diagnostic;
    if (++this.counts[severity] <= LIMITS.diagnostics) {
      this.diagnostics.push(diagnostic);
      return;
    }
    const message = `only the first ${LIMITS.diagnostics} ${severity}s are shown`;
    this.diagnostics.push({ severity, code: `too-many-${severity}s`, message, alsoInMars });
  }

  /** Says what the marked text had become, when an `.eqv` or a macro has changed it. */
  private substitutionNotes(place: Place): Note[] {
    const { line, first, last } = place;
    if (!line.rewrite || !first || !last) return [];
    const written = textOf(this.sources, originOf(place));
    const read = line.statement.text.slice(first.startOffset, endOf(last));
    return written === read ? [] : [{ message: `${quote(written)} is ${quote(read)} here` }];
  }
}
