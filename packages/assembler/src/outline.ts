/** What a unit defines anywhere, even on lines that the first pass has not reached. */
import type { Line } from './line.ts';
import { argumentsOf } from './line-cache.ts';

export interface Outline {
  readonly labels: ReadonlySet<string>;
  /** The header of the last macro of each name. */
  readonly macros: ReadonlyMap<string, Line>;
}

export function outlineOf(lines: readonly Line[]): Outline {
  const labels = new Set<string>();
  const macros = new Map<string, Line>();
  for (const line of lines) {
    const { label, directive } = line.statement;
    const macro = directive === '.macro' ? argumentsOf(line.statement)[0] : undefined;
    if (label) labels.add(label.image);
    if (macro) macros.set(macro.image, line);
  }
  return { labels, macros };
}
