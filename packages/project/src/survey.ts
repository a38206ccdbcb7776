/**
 * A quick look at source text, without assembling it. It sees enough to choose among files and
 * dialects, and it works on files that have mistakes in them.
 */
import type { ReadFile } from '@millipedes/assembler';
import { MAX_SOURCE_FILES } from './limits.ts';
import { folderOf, joinPath } from './paths.ts';

/** A character literal, a string or a comment. */
const NOT_CODE = /'\\?.[0-7]{0,2}'|".*?(?:(?<!\\)(?:\\\\){0,8}"|$)|#[^\r\n]*/gm;
const INCLUDE = /^[^#"\r\n\u2028\u2029]*?\.include[ \t\xa0,]*"([^"\r\n]{1,1024})"/gim;
const LABEL = /^[ \t\xa0]*([^\s:]+)[ \t\xa0]*:/gm;
const EXPORT = /\.(?:globl|global|extern)\b(.*)/gi;

/** One file. Each fact is worked out when it is first wanted. */
export class Survey {
  /** The text without its comments, strings and character literals. */
  readonly code: string;
  readonly includes: readonly string[];
  private knownLabels: ReadonlySet<string> | undefined;
  private knownExports: readonly string[] | undefined;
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
    this.knownExports ??= captures(this.code, EXPORT).flatMap(
      (names) => names.match(/[^\s,]+/g) ?? [],
    );
    return this.knownExports;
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

export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1]);
}

/** Keeps none of the matches, of which there may be millions. */
export function countOf(text: string, pattern: RegExp): number {
  const search = new RegExp(pattern);
  let count = 0;
  while (search.test(text)) count++;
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
