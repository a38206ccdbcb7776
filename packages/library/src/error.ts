/** What the library throws when a program is at fault. */
import type { Diagnostic } from './types.ts';

/** The program does not assemble, faults or runs too long. The message explains it in full. */
export class MipsError extends Error {
  override readonly name: string = 'MipsError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map((diagnostic) => diagnostic.text).join('\n\n'));
    this.diagnostics = diagnostics;
  }
}
