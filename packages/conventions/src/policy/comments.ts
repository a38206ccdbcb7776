/** The comment that heads a function, and the exceptions that it declares. */
import { registerNumber } from '@millipedes/isa';
import type { RuleName } from '../api.ts';

/** Strings and characters are matched too, since a `#` inside them starts no comment. */
const CODE = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|[^#])*/;
/** What may stand between a header and its label. */
const BETWEEN = /^\s*(\.(globl|global|text|ent|align)\b.*|[\w.$]+:\s*)?$/;
const MAX_LINES_BETWEEN = 4;
/** Longer lines are data, not code or prose, and are cut to this. */
const MAX_LINE_LENGTH = 2000;
const EXCEPTION = /^\s*check:\s*allow\s+([\w-]+)(.*)$/i;

export function splitComment(line: string): { code: string; comment: string } {
  const text = line.slice(0, MAX_LINE_LENGTH);
  const code = CODE.exec(text)?.[0] ?? '';
  return { code, comment: text.slice(code.length) };
}

/** The block of comment above the label on `lines[index]`, and any on that line itself. */
export function headerComment(lines: readonly string[], index: number): string {
  const isComment = (at: number): boolean => /^\s*#/.test(lines[at] ?? '');
  let end = index;
  const mayGoOn = (): boolean => end > 0 && index - end < MAX_LINES_BETWEEN;
  while (mayGoOn() && !isComment(end - 1) && BETWEEN.test(splitComment(lines[end - 1]).code)) end--;
  let start = end;
  while (isComment(start - 1)) start--;

  const own = splitComment(lines[index] ?? '');
  const comments = [...lines.slice(start, end), BETWEEN.test(own.code) ? own.comment : ''];
  const texts = comments.map((line) => line.replace(/^\s*#+ ?/, '').trimEnd());
  const hasWords = (text: string): boolean => /[\p{L}\p{N}{}]/u.test(text);
  return texts
    .slice(Math.max(texts.findIndex(hasWords), 0), texts.findLastIndex(hasWords) + 1)
    .join('\n');
}

/** Whether a header has `check: allow RULE`, for this register or with none named. */
export function allows(header: string, rule: RuleName, register: number | undefined): boolean {
  return header.split('\n').some((line) => {
    const [, name, rest] = EXCEPTION.exec(line) ?? [];
    if (name?.toLowerCase() !== rule) return false;
    const numbers = (rest.match(/[$\w]+/g) ?? []).map(registerNumber);
    // Whatever follows the registers is a remark.
    const named = numbers.slice(0, [...numbers, undefined].indexOf(undefined));
    return named.length === 0 || named.includes(register);
  });
}
