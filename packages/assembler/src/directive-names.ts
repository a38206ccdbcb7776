/** Which words are directives. */
import type { Dialect } from '@millipedes/isa';

// biome-ignore format: one group a row
export const DIRECTIVE_NAMES = [
  '.text', '.ktext', '.data', '.kdata',
  '.byte', '.half', '.word', '.float', '.double', '.ascii', '.asciiz', '.space', '.align',
  '.globl', '.extern', '.set', '.inst',
  '.include', '.eqv', '.macro', '.end_macro',
] as const;

export type DirectiveName = (typeof DIRECTIVE_NAMES)[number];

export function directiveNamed(word: string, dialect: Dialect): DirectiveName | undefined {
  if (word[0] !== '.') return undefined;
  const lower = word.toLowerCase();
  if (lower === '.global' && dialect.globalSpelling) return '.globl';
  return DIRECTIVE_NAMES.find((name) => name === lower);
}
