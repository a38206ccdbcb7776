/** Finds the file that a folder's program starts from. */
import type { Diagnostic } from '@millipedes/isa';
import {
  allAlike,
  choose,
  clashInMars,
  NEAREST_THE_TOP,
  NOT_A_COPY,
  type Preference,
  prefer,
  stemOf,
} from './choose.ts';
import { MAX_SOURCE_FILES } from './limits.ts';
import { folderOf } from './paths.ts';
import { findFiles, type SourceSet } from './source-set.ts';
import { defines, exportsOf, linesOfCode, type Surveyor } from './survey.ts';
import { listed } from './wording.ts';

/** A game beside the course's demonstrations has this many times their lines, and is not tiny. */
const DOMINANT_RATIO = 4;
const DOMINANT_LINES = 100;

export interface Entry {
  readonly path: string;
  /** Says which file was taken and why, if there was a choice. */
  readonly choice?: string;
}

export function findEntry(files: SourceSet, surveyor: Surveyor): Entry | Diagnostic {
  const paths = findFiles(files);
  if (paths.length === 0) return noSources(files, surveyor);
  if (paths.length > MAX_SOURCE_FILES) return tooManyFiles(files.root);
  const readable = paths.filter((path) => surveyor.unit(path).length > 0);
  if (readable.length === 0) return { path: paths[0] };

  const tops = surveyor.topFiles(readable);
  const hasMain = (path: string): boolean => defines(surveyor.unit(path), 'main');
  const pools = [tops.filter(hasMain), readable.filter(hasMain), tops, readable];
  const candidates = pools.find((pool) => pool.length > 0) ?? [];
  const withMain = hasMain(candidates[0]);
  const chosen = choose(candidates, preferences(surveyor, withMain));
  if ('tied' in chosen) return severalPrograms(chosen.tied, withMain);

  const { path, reason } = chosen;
  const others = candidates.filter((other) => other !== path);
  const clash = clashInMars(path, others, surveyor);
  return {
    path,
    choice: reason && `starting from ${path}, not ${listed(others)}: ${reason}${clash}`,
  };
}

function preferences(surveyor: Surveyor, withMain: boolean): Preference[] {
  const lines = (path: string): number => linesOfCode(surveyor.unit(path));
  const withoutMain = [
    prefer('the others hold no code', (path) => lines(path) > 0),
    prefer('the others export labels', (path) => exportsOf(surveyor.unit(path)).length === 0),
  ];
  return [
    ...(withMain ? [] : withoutMain),
    NOT_A_COPY,
    NEAREST_THE_TOP,
    prefer('it is named main', (path) => stemOf(path) === 'main'),
    prefer('it is named after its folder', (path) => stemOf(path) === stemOf(folderOf(path))),
    allAlike(surveyor),
    { reason: 'it is by far the largest', keep: (paths) => dominant(paths, lines) },
  ];
}

function dominant(paths: readonly string[], lines: (path: string) => number): string[] {
  const sized = paths.map((path) => ({ path, size: lines(path) }));
  const [first, second] = sized.sort((a, b) => b.size - a.size);
  return first.size >= Math.max(DOMINANT_LINES, DOMINANT_RATIO * second.size) ? [first.path] : [];
}

function severalPrograms(paths: readonly string[], withMain: boolean): Diagnostic {
  const problem = withMain
    ? 'several files define `main`'
    : 'no file defines `main`, and several could be the program';
  return {
    severity: 'error',
    code: 'several-programs',
    message: `${problem}: ${listed(paths)}`,
    help: 'name the file to start from',
  };
}

function tooManyFiles(folder: string): Diagnostic {
  return {
    severity: 'error',
    code: 'limit',
    message: `${folder} holds more than the limit of ${MAX_SOURCE_FILES} assembly files`,
    help: 'name the file to start from, or its folder',
  };
}

/** Editors and browsers add `.txt` to a name, or save without any ending. */
function noSources(files: SourceSet, surveyor: Surveyor): Entry | Diagnostic {
  const misnamed = findFiles(files, files.root, {
    accepts: (name) => /^[^.]+$|\.txt$/i.test(name),
  });
  const programs = misnamed.filter((path) => defines(surveyor.unit(path), 'main'));
  if (programs.length === 1) {
    const [path] = programs;
    return {
      path,
      choice: `starting from ${path}: it defines \`main\`, and no file is named .asm`,
    };
  }
  const others = findFiles(files, files.root, { accepts: () => true });
  return {
    severity: 'error',
    code: 'no-sources',
    message: `there is no assembly file (.asm, .s or .mips) in ${files.root}`,
    notes: others.length > 0 ? [{ message: `it holds ${listed(others)}` }] : [],
  };
}
