/**
 * A quick look at source text, without assembling it. It sees enough to choose among files and
 * dialects, and it works on files that have mistakes in them.
 */
import type { ReadFile } from '@millipedes/assembler';
import { folderOf, joinPath } from './paths.ts';

/** A character literal, a string or a comment. */
const NOT_CODE = /'(?:\\.[0-7]{0,2}|[^'\\\r\n])'|"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"?|#[^\r\n]*/g;
const INCLUDE = /^[^#"\r\n]*?\.include[^\S\r\n]*"([^"\r\n]+)"/gim;
const LABEL = /^[^\S\r\n]*([^\s:]+)[^\S\r\n]*:/gm;
const EXPORT = /\.(?:globl|global|extern)[^\S\r\n]([^\r\n]*)/gi;

export interface Survey {
  readonly path: string;
  /** The text without its comments, strings and character literals. */
  readonly code: string;
  readonly text: string;
}

export class Surveyor {
  readonly read: ReadFile;
  private readonly surveys = new Map<string, Survey & { includes: string[] }>();

  constructor(read: ReadFile) {
    this.read = read;
  }

  /** The file, then everything that it includes. Empty if it cannot be read. */
  unit(path: string): Survey[] {
    const found = new Set<Survey>();
    const paths = new Set([path]);
    for (const next of paths) {
      const survey = this.file(next);
      if (!survey) continue;
      found.add(survey);
      for (const included of survey.includes) paths.add(included);
    }
    return [...found];
  }

  /** Those of `paths` that no other of them includes. */
  topFiles(paths: readonly string[]): string[] {
    const included = new Set<string | undefined>();
    for (const path of paths) {
      for (const written of this.file(path)?.includes ?? []) included.add(this.file(written)?.path);
    }
    return paths.filter((path) => !included.has(path));
  }

  private file(written: string): (Survey & { includes: string[] }) | undefined {
    const source = this.read(written);
    if ('error' in source) return undefined;
    const { path, text } = source;
    const survey = this.surveys.get(path) ?? {
      path,
      text,
      code: text.replace(NOT_CODE, ' '),
      includes: captures(text, INCLUDE).map((name) => joinPath(folderOf(path), name)),
    };
    this.surveys.set(path, survey);
    return survey;
  }
}

export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1]);
}

export function labelsIn(unit: readonly Survey[]): string[] {
  return unit.flatMap(({ code }) => captures(code, LABEL));
}

export function exportsOf(unit: readonly Survey[]): string[] {
  const operands = unit.flatMap(({ code }) => captures(code, EXPORT));
  return operands.flatMap((names) => names.match(/[^\s,]+/g) ?? []);
}

export function linesOfCode(unit: readonly Survey[]): number {
  return unit.reduce((sum, { code }) => sum + (code.match(/\S[^\r\n]*/g)?.length ?? 0), 0);
}
