/** A ZIP's table of contents. fflate's own reader shows neither checksums nor encryption. */
import { decodeText } from '@millipedes/project';
import { MAX_ZIP_ENTRIES } from './limits.ts';

/** Its message completes "cannot read FILE: ". */
export class ZipProblem extends Error {}

export interface ZipEntry {
  readonly name: string;
  readonly method: number;
  readonly encrypted: boolean;
  readonly symbolicLink: boolean;
  readonly checksum: number;
  /** What the archive claims that `packed` inflates to. */
  readonly size: number;
  readonly packed: Uint8Array;
}

const SIGNATURE = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, locator64: 0x07064b50 };
const LENGTH = { local: 30, entry: 46, end: 22, locator64: 20 };
const MAX_COMMENT_LENGTH = 0xffff;
/** A 32-bit field with this value is continued in a 64-bit one. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;
const UNIX_LINK = 0xa;

export const DAMAGED = 'the ZIP archive is damaged or cut short';

export function entriesOf(bytes: Uint8Array): ZipEntry[] {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const { count, start } = locateDirectory(zip);
    if (count > MAX_ZIP_ENTRIES) {
      throw new ZipProblem(`it has more than the limit of ${MAX_ZIP_ENTRIES} entries`);
    }
    let at = start;
    return Array.from({ length: count }, () => {
      const { entry, next } = entryAt(zip, at);
      at = next;
      return entry;
    });
  } catch (error) {
    throw error instanceof RangeError ? new ZipProblem(DAMAGED) : error;
  }
}

function locateDirectory(zip: Buffer): { count: number; start: number } {
  let end = zip.length - LENGTH.end;
  const lowest = Math.max(0, end - MAX_COMMENT_LENGTH);
  while (end >= lowest && zip.readUInt32LE(end) !== SIGNATURE.end) end--;
  if (end < lowest) {
    throw new ZipProblem(
      zip.toString('latin1', 0, 2) === 'PK' ? DAMAGED : 'it is not a ZIP archive',
    );
  }
  const locator = end - LENGTH.locator64;
  if (locator < 0 || zip.readUInt32LE(locator) !== SIGNATURE.locator64) {
    return { count: zip.readUInt16LE(end + 10), start: zip.readUInt32LE(end + 16) };
  }
  const end64 = read64(zip, locator + 8);
  return { count: read64(zip, end64 + 32), start: read64(zip, end64 + 48) };
}

function entryAt(zip: Buffer, at: number): { entry: ZipEntry; next: number } {
  if (zip.readUInt32LE(at) !== SIGNATURE.entry) throw new ZipProblem(DAMAGED);
  const name = at + LENGTH.entry;
  const extras = name + zip.readUInt16LE(at + 28);
  const comment = extras + zip.readUInt16LE(at + 30);
  const fields = [24, 20, 42].map((offset) => zip.readUInt32LE(at + offset));
  const [size, packedSize, local] = widened(fields, zip.subarray(extras, comment));

  if (zip.readUInt32LE(local) !== SIGNATURE.local) throw new ZipProblem(DAMAGED);
  const data = local + LENGTH.local + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
  if (data + packedSize > zip.length) throw new ZipProblem(DAMAGED);
  const entry = {
    name: decodeText(zip.subarray(name, extras)),
    method: zip.readUInt16LE(at + 10),
    encrypted: (zip.readUInt16LE(at + 8) & 1) !== 0,
    symbolicLink: zip.readUInt32LE(at + 38) >>> 28 === UNIX_LINK,
    checksum: zip.readUInt32LE(at + 16),
    size,
    packed: zip.subarray(data, data + packedSize),
  };
  return { entry, next: comment + zip.readUInt16LE(at + 32) };
}

function widened(fields: readonly number[], extras: Buffer): readonly number[] {
  if (!fields.includes(SEE_ZIP64)) return fields;
  let at = 0;
  while (extras.readUInt16LE(at) !== ZIP64_FIELD) at += 4 + extras.readUInt16LE(at + 2);
  let taken = 0;
  return fields.map((value) =>
    value === SEE_ZIP64 ? read64(extras, at + 4 + 8 * taken++) : value,
  );
}

function read64(buffer: Buffer, at: number): number {
  return Number(buffer.readBigUInt64LE(at));
}
