/** The picture of an empty arena: its floor, and the walls and stars that never change. */
import type { Pixels } from './screen.ts';
import { SIDE, TILE, tallyOf } from './things.ts';

export interface Backdrop {
  /** Whether a colour is the floor's, by its number. A chequered floor has two. */
  readonly isFloor: readonly boolean[];
  readonly pixels: Pixels;
}

/** The share of pictures in which a pixel must keep its colour. */
const STEADY_SHARE = 0.88;
/** A patch of one colour that is longer than this is no sprite, nor a few in a row. */
const LONGEST_SPRITES = 3 * TILE;
const FLOOR_SHARE = 0.3;
const MAX_COLOURS = 32;

export function backdropOf(pictures: readonly Pixels[]): Backdrop {
  const steady = steadyPixels(pictures);
  const floor = commonest(steady.filter(Boolean));
  const pixels = new Uint8Array(steady.length).fill(floor);
  const seen = new Uint8Array(steady.length);
  for (let at = 0; at < steady.length; at++) {
    if (seen[at] || steady[at] === floor || !steady[at]) continue;
    const patch = patchAround(at, steady, seen);
    const isStar = patch.length === 1 && neighboursOf(at).every((next) => steady[next] === floor);
    if (isStar || lengthOf(patch) > LONGEST_SPRITES)
      for (const each of patch) pixels[each] = steady[at];
  }
  const counts = tallyOf(steady);
  const isFloor = Array.from(
    { length: MAX_COLOURS },
    (_, colour) => colour === floor || (counts.get(colour) ?? 0) > FLOOR_SHARE * steady.length,
  );
  return { isFloor, pixels };
}

export function commonest(colours: Iterable<number>): number {
  const counts = new Uint16Array(MAX_COLOURS);
  let best = 0;
  for (const colour of colours) if (++counts[colour] > counts[best]) best = colour;
  return best;
}

/** 0 where no colour stays. */
function steadyPixels(pictures: readonly Pixels[]): Pixels {
  const middle = pictures[pictures.length >> 1];
  return middle.map((colour, at) => {
    let agreeing = 0;
    for (const picture of pictures) if (picture[at] === colour) agreeing++;
    return agreeing >= STEADY_SHARE * pictures.length ? colour : 0;
  });
}

function neighboursOf(at: number): number[] {
  const x = at % SIDE;
  const columns = [-1, 0, 1].filter((step) => x + step >= 0 && x + step < SIDE);
  const around = columns.flatMap((step) => [at + step - SIDE, at + step, at + step + SIDE]);
  return around.filter((next) => next !== at && next >= 0 && next < SIDE * SIDE);
}

function patchAround(first: number, pixels: Pixels, seen: Uint8Array): number[] {
  const patch = [first];
  seen[first] = 1;
  for (const at of patch) {
    for (const next of neighboursOf(at)) {
      if (seen[next] || pixels[next] !== pixels[first]) continue;
      seen[next] = 1;
      patch.push(next);
    }
  }
  return patch;
}

function lengthOf(patch: readonly number[]): number {
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  return Math.max(
    span(patch.map((at) => at % SIDE)),
    span(patch.map((at) => Math.floor(at / SIDE))),
  );
}
