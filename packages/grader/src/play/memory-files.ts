/** What a graded program's file syscalls see: its own submission. Writes stay in memory. */
import { posix } from 'node:path';
import type { FileRefusal, FileService } from '@millipedes/machine';
import { megabytes, normalisePath } from '@millipedes/project';
import { MAX_WRITTEN_BYTES } from '../limits.ts';

/** A write costs this much besides its bytes, so that endless empty ones end too. */
const BYTES_PER_WRITE = 64;

export class MemoryFiles implements FileService {
  private readonly written = new Map<string, Uint8Array[]>();
  private spent = 0;

  /** Names are tried from the top of the submission, then from the program's `folder`. */
  constructor(
    private readonly files: ReadonlyMap<string, Uint8Array>,
    private readonly folder: string,
  ) {}

  forgetWrites(): void {
    this.written.clear();
    this.spent = 0;
  }

  read(name: string): Uint8Array | undefined {
    const path = normalisePath(name);
    const parts = this.written.get(path);
    if (parts && parts.length > 1) parts.splice(0, parts.length, Buffer.concat(parts));
    return parts?.[0] ?? this.files.get(path) ?? this.files.get(posix.join(this.folder, path));
  }

  write(name: string, bytes: Uint8Array, mode: 'truncate' | 'append'): true | FileRefusal {
    this.spent += BYTES_PER_WRITE + name.length + bytes.length;
    if (this.spent > MAX_WRITTEN_BYTES) {
      return { refused: `the run has written the limit of ${megabytes(MAX_WRITTEN_BYTES)}` };
    }
    const path = normalisePath(name);
    const kept =
      mode === 'append' ? (this.written.get(path) ?? [this.read(name) ?? new Uint8Array()]) : [];
    kept.push(bytes.slice());
    this.written.set(path, kept);
    return true;
  }
}
