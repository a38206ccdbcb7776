/** A stretch of guest memory and its place in the arena. */
import { SEGMENT_BYTES } from './arena.ts';

/** Guest addresses from `first` that lie at `offset` in the arena. The size is a power of two. */
export interface Window {
  readonly first: number;
  readonly offset: number;
  readonly size: number;
}

/**
 * Only a window at one end is in use, and it doubles when the program reaches past it. That keeps
 * snapshots small, and lets translated code check an address with one mask.
 */
export class Segment {
  constructor(
    private readonly first: number,
    private readonly offset: number,
    private size: number,
    private readonly grows: 'up' | 'down' = 'up',
    private readonly capacity = SEGMENT_BYTES,
  ) {}

  get window(): Window {
    const skipped = this.grows === 'up' ? 0 : this.capacity - this.size;
    return { first: this.first + skipped, offset: this.offset + skipped, size: this.size };
  }

  contains(address: number): boolean {
    return address >= this.first && address < this.first + this.capacity;
  }

  offsetOf(address: number): number {
    return this.offset + address - this.first;
  }

  /** Widens the window to hold `address`, and tells whether it had to. */
  cover(address: number): boolean {
    const distance = address - this.first;
    const needed = this.grows === 'up' ? distance + 1 : this.capacity - distance;
    const before = this.size;
    while (this.size < needed) this.size *= 2;
    return this.size !== before;
  }
}
