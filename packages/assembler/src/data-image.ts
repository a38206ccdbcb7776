/** The initial contents of data memory. Only the pages that are written to exist. */
import { DATA_PAGE_BYTES, type DataPage } from '@millipedes/isa';

export class DataImage {
  private readonly pagesByAddress = new Map<number, DataPage>();
  private recent: DataPage | undefined;

  /** Stores the low `size` bytes of a word, least significant first, at any alignment. */
  store(address: number, value: number, size: number): void {
    for (let index = 0; index < size; index++) {
      const target = (address + index) >>> 0;
      const offset = target & (DATA_PAGE_BYTES - 1);
      this.pageAt(target - offset).bytes[offset] = value >>> (8 * index);
    }
  }

  pages(): DataPage[] {
    return [...this.pagesByAddress.values()].sort((a, b) => a.address - b.address);
  }

  private pageAt(address: number): DataPage {
    if (this.recent?.address === address) return this.recent;
    const known = this.pagesByAddress.get(address);
    this.recent = known ?? { address, bytes: new Uint8Array(DATA_PAGE_BYTES) };
    this.pagesByAddress.set(address, this.recent);
    return this.recent;
  }
}
