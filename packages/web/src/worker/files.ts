/** A page has no disk: the program reads the files that came with it, and writes into memory. */
import type { FileService } from '@millipedes/machine';

const MAX_WRITTEN_BYTES = 16 << 20;

export function filesInMemory(given: ReadonlyMap<string, Uint8Array>): FileService {
  const pieces = new Map([...given].map(([name, bytes]) => [name, [bytes]]));
  let written = 0;
  return {
    read(name) {
      const parts = pieces.get(name);
      return parts && Uint8Array.from(parts.flatMap((part) => [...part]));
    },
    write(name, bytes, mode) {
      written += name.length + bytes.length;
      if (written > MAX_WRITTEN_BYTES) return { refused: 'the page has no more room for files' };
      const parts = (mode === 'append' && pieces.get(name)) || [];
      parts.push(bytes);
      pieces.set(name, parts);
      return true;
    },
  };
}
