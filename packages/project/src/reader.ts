/** Reads source text for the assembler: decoded, bounded, and forgiving about letter case. */
import { nearest, type ReadFile, type ReadResult } from '@millipedes/assembler';
import { decodeSource } from './encoding.ts';
import { MAX_PATH_DEPTH, MAX_PROJECT_BYTES, MAX_SOURCE_BYTES, megabytes } from './limits.ts';
import { baseName, folderOf, joinPath, normalisePath } from './paths.ts';
import type { SourceSet } from './source-set.ts';

/** Each file is read once, however often it is asked for. */
export function sourceReader(files: SourceSet): ReadFile {
  const known = new Map<string, ReadResult>();
  let bytesRead = 0;

  function load(path: string): ReadResult {
    if (path.split('/', MAX_PATH_DEPTH + 1).length > MAX_PATH_DEPTH) {
      return { error: `this path is too long: the limit is ${MAX_PATH_DEPTH} levels of folders` };
    }
    const bytes = files.read(path);
    if (bytes === undefined) {
      const spelling = spellingOnDisk(files, path);
      const found = spelling && spelling !== path && files.read(spelling) !== undefined;
      return found ? read(spelling) : noSuchFile(files, path);
    }
    if ('refused' in bytes) return { error: `cannot read ${path}: ${bytes.refused}` };
    if (bytes.length > MAX_SOURCE_BYTES) {
      return { error: `${path} is larger than the limit of ${megabytes(MAX_SOURCE_BYTES)}` };
    }
    bytesRead += bytes.length;
    if (bytesRead > MAX_PROJECT_BYTES) {
      return {
        error: `${path} takes the sources past the limit of ${megabytes(MAX_PROJECT_BYTES)}`,
      };
    }
    const text = decodeSource(bytes);
    if (typeof text === 'string') return { path, text };
    return {
      error: `${path} is not assembly source: it looks like ${text.notText}`,
      help: 'save the program as plain text',
    };
  }

  function read(written: string): ReadResult {
    const path = normalisePath(written);
    const result = known.get(path) ?? load(path);
    known.set(path, result);
    return result;
  }

  return read;
}

function noSuchFile(files: SourceSet, path: string): ReadResult {
  const name = baseName(path);
  const names = files.list(folderOf(path)).map((entry) => entry.name);
  const meant = names.find((other) => other.startsWith(`${name}.`)) ?? nearest(name, names);
  const error = `cannot read ${path}: there is no such file`;
  return meant ? { error, help: `did you mean ${joinPath(folderOf(path), meant)}?` } : { error };
}

/** Windows and macOS ignore letter case, and macOS stores an accent apart from its letter. */
function spellingOnDisk(files: SourceSet, path: string): string | undefined {
  const name = baseName(path);
  if (name === '' || name === '.' || name === '..') return path;
  const folder = spellingOnDisk(files, folderOf(path));
  if (folder === undefined) return undefined;
  const fold = (text: string): string => text.normalize('NFC').toLowerCase();
  const names = files.list(folder).map((entry) => entry.name);
  const alike = names.filter((other) => fold(other) === fold(name));
  if (names.length > 0 && alike.length === 0) return undefined;
  return joinPath(folder, alike.length === 1 ? alike[0] : name);
}
