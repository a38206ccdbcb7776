/**
 * The addresses of the calls that have not returned, for backtraces. A linking jump pushes and
 * `jr ra` pops. However deep the calls go, only the outermost and the innermost are kept.
 */
import { Arena } from './arena.ts';

/** How many calls are kept at each end. A power of two. */
export const KEPT_CALLS = 256;

export interface CallStackSnapshot {
  readonly depth: number;
  readonly sites: Uint32Array;
}

function slotAt(depth: number): number {
  return depth < KEPT_CALLS ? depth : KEPT_CALLS | (depth & (KEPT_CALLS - 1));
}

export class CallStack {
  private readonly counter: Uint32Array;
  private readonly sites: Uint32Array;

  constructor(arena: ArrayBuffer) {
    this.counter = new Uint32Array(arena, Arena.callDepth, 1);
    this.sites = new Uint32Array(arena, Arena.callSites, 2 * KEPT_CALLS);
  }

  get depth(): number {
    return this.counter[0];
  }

  push(site: number): void {
    this.sites[slotAt(this.counter[0]++)] = site;
  }

  pop(): void {
    if (this.counter[0] > 0) this.counter[0]--;
  }

  /** The call made at a depth, 0 being the outermost; undefined if it is no longer kept. */
  siteAt(depth: number): number | undefined {
    const kept = depth < KEPT_CALLS || depth >= this.depth - KEPT_CALLS;
    return kept && depth >= 0 && depth < this.depth ? this.sites[slotAt(depth)] : undefined;
  }

  /** Up to `KEPT_CALLS` call sites, innermost first. */
  innermost(count = KEPT_CALLS): number[] {
    const length = Math.min(count, KEPT_CALLS, this.depth);
    return Array.from({ length }, (_, index) => this.sites[slotAt(this.depth - 1 - index)]);
  }

  snapshot(): CallStackSnapshot {
    return { depth: this.depth, sites: this.sites.slice(0, this.depth) };
  }

  restore({ depth, sites }: CallStackSnapshot): void {
    this.counter[0] = depth;
    this.sites.set(sites);
  }
}
