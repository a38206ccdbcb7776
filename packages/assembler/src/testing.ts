/** Short ways for this package's tests to assemble a few files and look at the result. */
import { DIALECTS, type Diagnostic, type DialectName, type Program } from '@millipedes/isa';
import type { AssembleOptions, AssembleResult } from './api.ts';
import { assemble, assembleText } from './assemble.ts';

/** `main.asm` is the only top file unless `options` names others. */
export function assembleFiles(
  texts: Readonly<Record<string, string>>,
  dialect: DialectName = 'mars',
  options: Partial<AssembleOptions> = {},
): AssembleResult {
  return assemble({
    files: ['main.asm'],
    read: (path) => (path in texts ? { path, text: texts[path] } : { error: `no file ${path}` }),
    dialect: DIALECTS[dialect],
    requireMain: false,
    ...options,
  });
}

export function diagnosticsOf(source: string, dialect?: DialectName): Diagnostic[] {
  return assembleFiles({ 'main.asm': source }, dialect).diagnostics;
}

export function wordsOf(source: string, dialect?: DialectName): number[] {
  return assembleText(source, dialect, { requireMain: false }).text.map(({ word }) => word);
}

export function firstBytes(program: Program, count: number): number[] {
  return [...program.data[0].bytes.subarray(0, count)];
}

/** The text of `source` that a diagnostic marks. */
export function marked(source: string, { origin }: Diagnostic): string | undefined {
  if (!origin) return undefined;
  const start = origin.column - 1;
  return source.split('\n')[origin.line - 1].slice(start, start + origin.length);
}
