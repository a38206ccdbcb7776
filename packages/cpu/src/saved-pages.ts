/** Copies of the arena's pages that hold anything. Equal pages are shared with an earlier copy. */

const PAGE_WORDS = 1024;

/** By the index of each page's first word. */
export type SavedPages = ReadonlyMap<number, Int32Array>;

/** A byte offset and a length, both multiples of 4096. */
export interface Extent {
  readonly offset: number;
  readonly size: number;
}

export function savePages(words: Int32Array, extents: Extent[], earlier: SavedPages): SavedPages {
  const pages = new Map<number, Int32Array>();
  for (const { offset, size } of extents) {
    for (let start = offset >> 2; start < (offset + size) >> 2; start += PAGE_WORDS) {
      if (isBlank(words, start)) continue;
      const known = earlier.get(start);
      const same = known !== undefined && matches(words, start, known);
      pages.set(start, same ? known : words.slice(start, start + PAGE_WORDS));
    }
  }
  return pages;
}

export function restorePages(words: Int32Array, extents: Extent[], pages: SavedPages): void {
  for (const { offset, size } of extents) words.fill(0, offset >> 2, (offset + size) >> 2);
  for (const [start, page] of pages) words.set(page, start);
}

function isBlank(words: Int32Array, start: number): boolean {
  for (let index = start; index < start + PAGE_WORDS; index += 4) {
    if ((words[index] | words[index + 1] | words[index + 2] | words[index + 3]) !== 0) return false;
  }
  return true;
}

function matches(words: Int32Array, start: number, page: Int32Array): boolean {
  for (let index = 0; index < PAGE_WORDS; index++) {
    if (words[start + index] !== page[index]) return false;
  }
  return true;
}
