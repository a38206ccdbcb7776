/** The millipede crosses the arena, drops a row and turns, and each segment follows the one ahead. */
import type { Point } from '@millipedes/machine';
import { pictureEvidence } from '../../play/camera.ts';
import { type Evidence, pass, review, type Verdict } from '../../verdict.ts';
import type { Discovery } from '../discover.ts';
import { type Descent, idleDescent, isAtBottom, revisit } from '../experiments/descent.ts';
import type { Game } from '../game.ts';
import {
  chainsOf,
  distance,
  lowestOf,
  median,
  placeOf,
  SIDE,
  type Thing,
  TILE,
} from '../sight/things.ts';

/** Where the head broke new ground. `y` is that of the lowest row so far. */
interface Footprint extends Point {
  readonly onMushroom: boolean;
  readonly climbs: boolean;
}

interface Trail {
  readonly path: readonly Footprint[];
  /** Whether several segments broke new ground at once, below the first row. */
  readonly abreast: boolean;
  /** The share of sightings in which all segments hung together. */
  readonly together: number;
}

const SEEDS = 6;
const HALF_TILE = (TILE - 1) / 2;
const LEAST_ROWS = 4;
const LEAST_TURNS = 2;
const LEAST_TOGETHER = 0.85;
const LONGEST_STEP = 2 * TILE - 1;

export function sweep({ game }: Discovery): Verdict {
  let first: Verdict | undefined;
  for (let seed = 0; seed < SEEDS; seed++) {
    const descent = game.outcomeOf(idleDescent, seed);
    const trail = trailOf(game, descent);
    const flaw = flawIn(game, trail);
    if (!flaw) {
      return pass(
        `The head sweeps down ${rowCount(trail)} rows, and the segments follow its path.`,
        ...evidenceOf(game, descent, trail),
      );
    }
    first ??= review(flaw, ...evidenceOf(game, descent, trail));
  }
  return first as Verdict;
}

/** If each segment follows the one ahead, only the head ever covers pixels that none has covered. */
function trailOf(game: Game, { sightings }: Descent): Trail {
  const { top = 0, length = 0 } = game.roles.millipede ?? {};
  const trodden = new Set<number>();
  const path: Footprint[] = [];
  const entered = Math.max(
    sightings.findIndex(({ segments }) => game.count(segments) >= length - 1),
    0,
  );
  let [abreast, together] = [false, 0];
  for (const [index, { segments }] of sightings.entries()) {
    const [chain = []] = chainsOf(segments);
    together += Number(
      index >= entered && game.count(chain) >= Math.max(game.count(segments), length) - 1,
    );
    const isFirst = trodden.size === 0;
    const fresh = chain.flatMap((segment) => tread(segment, trodden));
    if (fresh.length === 0 || isFirst) continue;
    const previous = path.at(-1)?.y ?? top;
    abreast ||= isWide(fresh.filter(({ y }) => y > previous + HALF_TILE));
    if (isWide(fresh)) continue;
    const head = { x: median(fresh.map(({ x }) => x)), y: lowestOf(fresh) - HALF_TILE };
    const lowest = Math.max(head.y, previous);
    const onMushroom = sightings[index - 1].mushrooms.some(
      ({ x, y }) => Math.abs(x - head.x) <= 1 && Math.abs(y - lowest) <= 1,
    );
    if (fresh.length >= HALF_TILE)
      path.push({ x: head.x, y: lowest, onMushroom, climbs: head.y <= lowest - TILE });
  }
  return { path, abreast, together: together / (sightings.length - entered) };
}

function isWide(pixels: readonly Point[]): boolean {
  const xs = pixels.map(({ x }) => x);
  return Math.max(...xs) - Math.min(...xs) >= 3 * TILE - 1;
}

/** Adds the pixels of a thing's box to the set, and gives those that are new to it. */
function tread({ x, y, width, height }: Thing, trodden: Set<number>): Point[] {
  const fresh: Point[] = [];
  for (let index = 0; index < width * height; index++) {
    const pixel = {
      x: x - (width - 1) / 2 + (index % width),
      y: y - (height - 1) / 2 + Math.floor(index / width),
    };
    if (!trodden.has(placeOf(pixel))) fresh.push(pixel);
    trodden.add(placeOf(pixel));
  }
  return fresh;
}

function rowCount({ path }: Trail): number {
  return 1 + Math.round((path[path.length - 1].y - path[0].y) / TILE);
}

function flawIn(game: Game, trail: Trail): string | undefined {
  const { path, abreast, together } = trail;
  if (abreast) return 'The segments drop together, instead of following the head.';
  if (path.length === 0) return 'No millipede was seen to move.';
  if (together < LEAST_TOGETHER) return 'The segments do not stay together.';
  if (rowCount(trail) < LEAST_ROWS) return 'The millipede was not seen to come down row by row.';

  const rows = [...new Set(path.map(({ y }) => y))].map((y) =>
    path.filter((print) => print.y === y),
  );
  const crossings = rows
    .map((row) => row[row.length - 1].x - row[0].x)
    .filter((across) => Math.abs(across) >= TILE - 1);
  const turns = crossings.filter((across, index) => across * crossings[index - 1] < 0).length;
  if (turns < LEAST_TURNS) return 'The millipede was not seen to turn round.';

  // How it comes in, and what it does in the bottom rows, is for other items to judge.
  const onTheWay = rows.slice(1).filter(([{ y }]) => !game.roles.player || !isAtBottom(game, y));
  const steps = onTheWay.flat();
  const leaps = steps.filter(
    (print, index) => print.climbs || distance(print, steps[index - 1] ?? print) > LONGEST_STEP,
  );
  // A block that was cut badly looks like a jump there and back.
  if (leaps.length > 2 * Number(game.survey.by === 'pixels')) return 'The head jumps, or goes up.';
  const passesThrough = onTheWay.some((row) =>
    row.some(({ onMushroom, x }) => onMushroom && Math.abs(x - row[0].x) >= TILE - 1),
  );
  return passesThrough ? 'The millipede goes through mushrooms.' : undefined;
}

function evidenceOf(game: Game, descent: Descent, { path }: Trail): Evidence[] {
  const end = revisit(game, descent, descent.end.frame - 1);
  const clip = game.clip('The descent', descent.marks[0], end);
  game.screen.resume(descent.marks[0]);
  const picture = game.stage.picture();
  const rgb = picture.rgb.map((channel) => channel >> 1);
  for (const [index, to] of path.entries()) {
    const from = index > 0 && distance(to, path[index - 1]) <= 2 * TILE ? path[index - 1] : to;
    for (let part = 0; part <= 1; part += 1 / (2 * TILE)) {
      const [x, y] = [
        Math.round(from.x + part * (to.x - from.x)),
        Math.round(from.y + part * (to.y - from.y)),
      ];
      if (x >= 0 && x < SIDE && y >= 0 && y < SIDE)
        rgb.fill(255, 3 * (y * SIDE + x), 3 * (y * SIDE + x + 1));
    }
  }
  return [clip, pictureEvidence("The head's path", { ...picture, rgb })];
}
