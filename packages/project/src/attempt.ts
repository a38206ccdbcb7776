/** One try at a program: its files linked and assembled in one dialect. */
import {
  type AssembleResult,
  assemble,
  type LineCache,
  type ReadFile,
} from '@millipedes/assembler';
import type { Dialect } from '@millipedes/isa';
import type { Linker } from './link.ts';

export interface Attempt extends AssembleResult {
  readonly dialect: Dialect;
  readonly choices: readonly string[];
}

export interface Plan {
  readonly paths: readonly string[];
  readonly read: ReadFile;
  readonly cache: LineCache;
  readonly linker: Linker;
  /** Whether the fork's dialects insist on a global `main`. */
  readonly needsMain: boolean;
}

export function attempt(
  { paths, read, cache, linker, needsMain }: Plan,
  dialect: Dialect,
): Attempt {
  const requireMain = needsMain && dialect.fork;
  const run = (files: readonly string[]): AssembleResult =>
    assemble({ files, read, cache, dialect, requireMain });
  const alone = run(paths);
  if (alone.program || exceedsLimit(alone)) return { ...alone, dialect, choices: [] };

  const missing = [...undefinedIn(alone), ...(requireMain ? ['main'] : [])];
  const linked = linker.link(paths, missing, (path) => {
    const library = run([path]);
    return exceedsLimit(library) ? undefined : undefinedIn(library);
  });
  const { choices, error } = linked;
  if (error) return { ...alone, diagnostics: [error], dialect, choices };
  const whole = linked.paths.length > paths.length ? run(linked.paths) : alone;
  return { ...whole, diagnostics: linker.explain(whole), dialect, choices };
}

/** No other file or dialect would mend that, and each further try would take as long. */
export function exceedsLimit({ diagnostics }: AssembleResult): boolean {
  return diagnostics.some(({ code }) => code === 'limit');
}

function undefinedIn({ units }: AssembleResult): string[] {
  return units.flatMap((unit) => unit.undefinedSymbols);
}
