/**
 * Unpacks a ZIP in memory. The archive's claims are not trusted: bytes are counted as they are
 * inflated, and then checked against the stated size and checksum.
 */
import { isClutter, megabytes, normalisePath } from '@millipedes/project';
import type { Inflate } from 'fflate';
import type { Refusal } from './files.ts';
import { MAX_UNPACKED_BYTES, MAX_ZIP_PATH_LENGTH } from './limits.ts';
import { DAMAGED, entriesOf, type ZipEntry, ZipProblem } from './zip-directory.ts';

const STORED = 0;
const DEFLATED = 8;
/** Deflate grows at most about a thousandfold, so a lie is caught within a few megabytes. */
const CHUNK_BYTES = 4096;

/** Hand one to several calls, and archives inside an archive share its limit. */
export class ZipBudget {
  readonly limit: number;
  private spent = 0;

  constructor(limit: number = MAX_UNPACKED_BYTES) {
    this.limit = limit;
  }

  spend(bytes: number): void {
    if (this.spent + bytes > this.limit) {
      throw new ZipProblem(`it unpacks to more than the limit of ${megabytes(this.limit)}`);
    }
    this.spent += bytes;
  }
}

export function isZipName(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** The files by path, without links, `__MACOSX` and hidden files. */
export async function readZip(
  bytes: Uint8Array,
  budget: ZipBudget = new ZipBudget(),
): Promise<Map<string, Uint8Array> | Refusal> {
  const { Inflate } = await import('fflate');
  try {
    const entries = entriesOf(bytes)
      .map((entry) => ({ ...entry, path: pathOf(entry) }))
      .filter(({ name, symbolicLink }) => !symbolicLink && !/[/\\]$/.test(name))
      .filter(({ path }) => !path.split('/').some(isClutter));
    // Entries may share their packed bytes, which then take time again and again.
    budget.spend(entries.reduce((sum, { size, packed }) => sum + Math.max(size, packed.length), 0));
    return new Map(entries.map((entry) => [entry.path, unpack(entry, Inflate)]));
  } catch (error) {
    if (error instanceof ZipProblem) return { refused: error.message };
    throw error;
  }
}

function pathOf({ name }: ZipEntry): string {
  if (name.length > MAX_ZIP_PATH_LENGTH) {
    throw new ZipProblem(
      `it has a path longer than the limit of ${MAX_ZIP_PATH_LENGTH} characters`,
    );
  }
  if (name.split(/[/\\]/).includes('..')) {
    throw new ZipProblem(`its entry ${name} leads outside the archive`);
  }
  return normalisePath(name.replace(/^([a-z]:)?[/\\]+/i, ''));
}

export function unpack(entry: ZipEntry, Inflater: typeof Inflate): Uint8Array {
  const { name, method, size } = entry;
  if (entry.encrypted) throw new ZipProblem('it is protected by a password');
  if (method !== STORED && method !== DEFLATED) {
    throw new ZipProblem(`${name} is compressed by method ${method}; only plain Deflate is read`);
  }
  const bytes = method === STORED ? entry.packed : inflated(entry, Inflater);
  if (bytes?.length !== size || crc32(bytes) !== entry.checksum) {
    throw new ZipProblem(`${DAMAGED}: ${name} does not match its stated size and checksum`);
  }
  return bytes;
}

function inflated({ packed, size }: ZipEntry, Inflater: typeof Inflate): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Inflater((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
      stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    }
  } catch {
    // The stream is not Deflate, or it has outgrown `bytes`.
    return undefined;
  }
  return bytes.subarray(0, length);
}

/** Node has its own only from 20.15. */
function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});
