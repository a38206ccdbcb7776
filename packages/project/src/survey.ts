/**
 * A quick look at source text, without assembling it. It sees enough to choose among files and
 * dialects, and it works on files that have mistakes in them.
 */
import type { ReadFile } from '@millipedes/assembler';
import { MAX_SOURCE_FILES, MAX_SURVEYED_WORDS } from './limits.ts';
import { folderOf, joinPath } from './paths.ts';

/** A character literal, a string or a comment. */
const NOT_CODE = /'\\?.[0-7]{0,2}'|".*?(?:(?<!\\)(?:\\\\){0,8}"|$)|#[^\r\n]*/gm;
const INCLUDE = /^[^#"\r\n\u2028\u2029]*?\.include[ \t\xa0,]*"([^"\r\n]{1,1024})"/gim;
const LABEL = /^[ \t\xa0]*([^\s:]+)[ \t\xa0]*:/gm;
const CALL = /\bjal[\s,]+([A-Za-z][\w.]*)/g;
/** A name that ends its line or stands before an offset or a base, where a label would. */
const OPERAND_NAME = /[ \t,]([A-Za-z][\w.]{2,})[ \t]*(?:[(+]|$)/gm;
const TEXT_NAME = /\.(?:eqv|macro)[\s,]+([^\s,(]+)/gi;
const EXPORT = /\.(?:globl|global|extern)\b(.*)/gi;

/** One file. Each fact is worked out when it is first wanted. */
export class Survey {
  /** The text without its comments, strings and character literals. */
  readonly code: string;
  readonly includes: readonly string[];
  private knownLabels: ReadonlySet<string> | undefined;
  private knownExports: readonly string[] | undefined;
  private knownOperandNames: readonly string[] | undefined;
  private knownTextNames: ReadonlySet<string> | undefined;
  private knownLines: number | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.code = text.replace(NOT_CODE, ' ');
    const names = /\.include/i.test(this.code) ? new Set(captures(text, INCLUDE)) : [];
    this.includes = Array.from(names, (name) => joinPath(folderOf(path), name));
  }

  get labels(): ReadonlySet<string> {
    this.knownLabels ??= new Set(captures(this.code, LABEL));
    return this.knownLabels;
  }

  get exports(): readonly string[] {
    this.knownExports ??= captures(this.code, EXPORT).flatMap((names) =>
      captures(names, /([^\s,]+)/g),
    );
    return this.knownExports;
  }

  /** The labels that follow `jal`. */
  get calls(): readonly string[] {
    return captures(this.code, CALL);
  }

  /** Most of the labels that its instructions use, among other words. */
  get operandNames(): readonly string[] {
    this.knownOperandNames ??= [...new Set(captures(this.code, OPERAND_NAME))];
    return this.knownOperandNames;
  }

  /** Its macros and `.eqv` names. */
  get textNames(): ReadonlySet<string> {
    this.knownTextNames ??= new Set(captures(this.code, TEXT_NAME));
    return this.knownTextNames;
  }

  get linesOfCode(): number {
    this.knownLines ??= countOf(this.code, /\S.*/g);
    return this.knownLines;
  }
}

export class Surveyor {
  private readonly surveys = new Map<string, Survey>();
  private readonly units = new Map<string, readonly Survey[]>();

  constructor(readonly read: ReadFile) {}

  /** The file, then everything that it includes. Empty if it cannot be read. */
  unit(path: string): readonly Survey[] {
    const unit = this.units.get(path) ?? this.withIncludes([path]);
    this.units.set(path, unit);
    return unit;
  }

  /** The files and everything that they include, each once. */
  withIncludes(tops: readonly string[]): Survey[] {
    const found = new Set<Survey>();
    const paths = new Set(tops);
    for (const path of paths) {
      const survey = this.file(path);
      if (!survey) continue;
      found.add(survey);
      for (const included of survey.includes) {
        if (paths.size < MAX_SOURCE_FILES) paths.add(included);
      }
    }
    return [...found];
  }

  /** Those of `paths` that no other of them includes, directly or not. */
  topFiles(paths: readonly string[]): string[] {
    const included = new Set(paths.flatMap((path) => this.unit(path).slice(1)));
    return paths.filter((path) => !included.has(this.unit(path)[0]));
  }

  private file(written: string): Survey | undefined {
    const source = this.read(written);
    if ('error' in source) return undefined;
    const survey = this.surveys.get(source.path) ?? new Survey(source.path, source.text);
    this.surveys.set(source.path, survey);
    return survey;
  }
}

/** The first group of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  const found: string[] = [];
  for (const match of text.matchAll(pattern)) {
    if (found.push(match[1]) >= MAX_SURVEYED_WORDS) break;
  }
  return found;
}

export function countOf(text: string, pattern: RegExp): number {
  const search = new RegExp(pattern);
  let count = 0;
  while (count < MAX_SURVEYED_WORDS && search.test(text)) count++;
  return count;
}

export function defines(files: readonly Survey[], label: string): boolean {
  return files.some(({ labels }) => labels.has(label));
}

export function exportsOf(files: readonly Survey[]): string[] {
  return files.flatMap(({ exports }) => exports);
}

export function linesOfCode(files: readonly Survey[]): number {
  return files.reduce((sum, file) => sum + file.linesOfCode, 0);
}
