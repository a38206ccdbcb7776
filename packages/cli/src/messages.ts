/** Our own messages. They go to stderr, since the program owns stdout. */
import { ProcessStdio, type Stdio } from '@millipedes/host';
import type { Diagnostic, SourceFile } from '@millipedes/isa';
import { formatDiagnostic, terminalSafe } from '@millipedes/project';

/** Every command writes through this one, which keeps the two streams in order. */
export const stdio: Stdio = new ProcessStdio();

/** More warnings than this would bury the program's own output. */
const MAX_WARNINGS_SHOWN = 10;

export function printNote(message: string): void {
  stdio.writeError(`note: ${terminalSafe(message)}\n`);
}

export function printError(message: string): void {
  printDiagnostics([{ severity: 'error', code: 'command', message }], new Map());
}

export function printDiagnostics(
  diagnostics: readonly Diagnostic[],
  sources: ReadonlyMap<string, SourceFile>,
): void {
  let warnings = 0;
  for (const diagnostic of diagnostics) {
    if (diagnostic.severity === 'warning' && ++warnings > MAX_WARNINGS_SHOWN) continue;
    const text = formatDiagnostic(diagnostic, sources, { colour: stdio.colour });
    stdio.writeError(diagnostic.origin ? `${text}\n\n` : `${text}\n`);
  }
  if (warnings > MAX_WARNINGS_SHOWN) {
    printNote(`${warnings - MAX_WARNINGS_SHOWN} more warnings are not shown`);
  }
}
