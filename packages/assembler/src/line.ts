/** A statement in its place, and the way back from substituted text to what was written. */
import type { MacroCall, Origin, Span } from '@millipedes/isa';
import type { Statement } from './line-cache.ts';
import { endOf, type Token } from './tokens.ts';

/** A token, and the text that an `.eqv` or a macro puts in its place. */
export interface Edit {
  readonly token: Token;
  readonly text: string;
}

/** Edits are in the order of their tokens. `earlier` made the text that they were applied to. */
export interface Rewrite {
  readonly edits: readonly Edit[];
  readonly earlier?: Rewrite;
}

export interface Line {
  readonly statement: Statement;
  readonly file: string;
  readonly number: number;
  readonly includes: readonly Span[];
  readonly macroCalls: readonly MacroCall[];
  readonly rewrite: Rewrite | undefined;
}

/** Some neighbouring tokens of a line. Without any, it is the statement after the label. */
export interface Place {
  readonly line: Line;
  readonly first?: Token;
  readonly last?: Token;
}

export function at(line: Line, first?: Token, last = first): Place {
  return { line, first, last };
}

export function originOf({ line, first, last }: Place): Origin {
  const { head, tokens } = line.statement;
  let start = (first ?? head ?? tokens[0])?.startOffset ?? 0;
  const final = last ?? tokens.at(-1);
  let end = final ? endOf(final) : 0;
  for (let rewrite = line.rewrite; rewrite; rewrite = rewrite.earlier) {
    start = offsetBefore(rewrite.edits, start, 'start');
    end = offsetBefore(rewrite.edits, end, 'end');
  }
  const { file, number, macroCalls, includes } = line;
  return { file, line: number, column: start + 1, length: end - start, macroCalls, includes };
}

export function spanOf(place: Place): Span {
  const { file, line, column, length } = originOf(place);
  return { file, line, column, length };
}

/** An offset inside substituted text moves out to that side of the token that it replaced. */
function offsetBefore(edits: readonly Edit[], offset: number, side: 'start' | 'end'): number {
  const character = side === 'start' ? offset : offset - 1;
  let growth = 0;
  for (const { token, text } of edits) {
    const start = token.startOffset + growth;
    if (character < start) break;
    if (character < start + text.length) return side === 'start' ? token.startOffset : endOf(token);
    growth += text.length - token.image.length;
  }
  return offset - growth;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits) {
    result += text.slice(done, edit.token.startOffset) + edit.text;
    done = endOf(edit.token);
  }
  return result + text.slice(done);
}
