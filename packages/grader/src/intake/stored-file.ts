/** A file of a submission where it lies: on disk, or in the ZIP of a class. It is read only when needed. */
import { closeSync, type Dirent, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import {
  causeOf,
  entriesOf,
  HostError,
  type Refusal,
  readBounded,
  readInputFile,
  unpack,
  type ZipEntry,
  ZipProblem,
} from '@millipedes/host';
import { byCodePoint, isClutter, megabytes } from '@millipedes/project';
import { Inflate } from 'fflate';
import { MAX_CLASS_BYTES, MAX_SUBMISSION_BYTES, MAX_SUBMISSION_FILES } from '../limits.ts';

/** Plain data, so that it can be sent to a worker. */
export interface StoredFile {
  /** With `/` between its parts, from the top of the folder or ZIP that was listed. */
  readonly name: string;
  /** Of the file itself, or of the ZIP that holds it. */
  readonly path: string;
  readonly entry?: Omit<ZipEntry, 'packed'> & { readonly offset: number; readonly length: number };
}

const MAX_FOLDER_DEPTH = 8;

export function readStored({ path, entry }: StoredFile): Uint8Array | Refusal {
  if (!entry)
    return readBounded(path, MAX_SUBMISSION_BYTES) ?? { refused: 'there is no such file' };
  if (Math.max(entry.size, entry.length) > MAX_SUBMISSION_BYTES) {
    return { refused: `it unpacks to more than the limit of ${megabytes(MAX_SUBMISSION_BYTES)}` };
  }
  try {
    return unpack({ ...entry, packed: readPart(path, entry.offset, entry.length) }, Inflate);
  } catch (error) {
    return { refused: causeOf(error) };
  }
}

function readPart(path: string, offset: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  const descriptor = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
  } finally {
    closeSync(descriptor);
  }
}

/** Unpacks nothing, so one bad entry does not stand in the way of the others. */
export function listZip(path: string): StoredFile[] | Refusal {
  const bytes = readInputFile(path, MAX_CLASS_BYTES);
  try {
    return entriesOf(bytes)
      .filter(({ name, symbolicLink }) => !symbolicLink && !/[/\\]$/.test(name))
      .map(({ packed, ...entry }) => ({
        name: entry.name
          .split(/[/\\]/)
          .filter((part) => part !== '' && part !== '.')
          .join('/'),
        path,
        entry: { ...entry, offset: packed.byteOffset - bytes.byteOffset, length: packed.length },
      }))
      .filter(({ name }) => !name.split('/').some((part) => part !== '..' && isClutter(part)));
  } catch (error) {
    if (error instanceof ZipProblem) return { refused: error.message };
    throw error;
  }
}

/** Symbolic links are left out, since one could lead out of the submission. */
export function listFolder(
  folder: string,
  accepts: (path: string) => boolean = () => true,
): StoredFile[] {
  const walk = (prefix: string, depth: number): StoredFile[] => {
    const found: StoredFile[] = [];
    for (const entry of entriesIn(join(folder, prefix), depth === 0)) {
      // One student's endless folder is cut off just past the limit, which then refuses it.
      if (depth > 1 && found.length > MAX_SUBMISSION_FILES) break;
      const [name, path] = [prefix + entry.name, join(folder, prefix, entry.name)];
      if (isClutter(entry.name) || !accepts(path)) continue;
      if (entry.isFile()) found.push({ name, path });
      if (!entry.isDirectory() || depth >= MAX_FOLDER_DEPTH) continue;
      for (const file of walk(`${name}/`, depth + 1)) found.push(file);
    }
    return found;
  };
  return walk('', 0);
}

function entriesIn(folder: string, isTop: boolean): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((one, other) =>
      byCodePoint(one.name, other.name),
    );
  } catch (error) {
    if (isTop) throw new HostError(`cannot read ${folder}: ${causeOf(error)}`);
    return [];
  }
}
