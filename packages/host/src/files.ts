/** Whole files, read with a bound. */
import { readFileSync, statSync } from 'node:fs';
import { megabytes } from '@millipedes/project';
import { causeOf, errorCode, HostError } from './host-error.ts';

export interface Refusal {
  readonly refused: string;
}

/** Undefined for a missing file. Pipes and devices are refused, since reading one may never end. */
export function readBounded(path: string, limit: number): Uint8Array | Refusal | undefined {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return { refused: 'it is a folder, not a file' };
    if (!stats.isFile()) return { refused: 'it is not a regular file' };
    if (stats.size > limit)
      return { refused: `it is larger than the limit of ${megabytes(limit)}` };
    return readFileSync(path);
  } catch (error) {
    const missing = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
    return missing ? undefined : { refused: causeOf(error) };
  }
}

/** For a file that the user named. */
export function readInputFile(path: string, limit: number): Uint8Array {
  const bytes = readBounded(path, limit) ?? { refused: 'there is no such file' };
  if ('refused' in bytes) throw new HostError(`cannot read ${path}: ${bytes.refused}`);
  return bytes;
}
