/** The millipede crosses the arena, drops a row and turns, and each segment follows the one ahead. */
import type { Point } from '@millipedes/machine';
import { pictureEvidence } from '../../play/camera.ts';
import { type Evidence, pass, review, type Verdict } from '../../verdict.ts';
import type { Discovery } from '../discover.ts';
import { type Descent, idleDescent, isAtBottom, revisit } from '../experiments/descent.ts';
import type { Game } from '../game.ts';
import { chainsOf, distance, isAmong, NEIGHBOURING, SIDE, TILE } from '../sight/things.ts';

/** A place where the head has been. */
interface Footprint extends Point {
  readonly onMushroom: boolean;
}

interface Trail {
  readonly path: readonly Footprint[];
  /** Whether several segments broke new ground at once, below the first row. */
  readonly abreast: boolean;
  /** The share of sightings in which all segments hung together. */
  readonly together: number;
}

const SEEDS = 3;
/** A segment this close to a footprint is on the trail. */
const ON_TRAIL = 2.5;
const LEAST_ROWS = 4;
const LEAST_TURNS = 2;
const LEAST_TOGETHER = 0.85;

export function sweep({ game }: Discovery): Verdict {
  let first: Verdict | undefined;
  for (let seed = 0; seed < SEEDS; seed++) {
    const descent = game.outcomeOf(idleDescent, seed);
    const trail = trailOf(game, descent);
    const rows = rowsOf(trail.path);
    const flaw = flawIn(game, trail, rows);
    if (!flaw)
      return pass(
        `The head sweeps down ${rows.length} rows, and the segments follow its path.`,
        ...evidenceOf(game, descent, trail),
      );
    first ??= review(flaw, ...evidenceOf(game, descent, trail));
  }
  return first as Verdict;
}

function trailOf({ roles }: Game, { sightings }: Descent): Trail {
  const path: Footprint[] = [];
  const trodden: Point[] = [];
  let [abreast, together] = [false, 0];
  for (const [index, { segments }] of sightings.entries()) {
    const [chain = []] = chainsOf(segments);
    const fresh = chain.filter((segment) => !isAmong(segment, trodden, ON_TRAIL));
    const below = fresh.filter(({ y }) => y > (roles.millipede?.top ?? 0) + ON_TRAIL);
    const { mushrooms } = sightings[Math.max(index - 1, 0)];
    together += Number(
      chain.length >= segments.length && chain.length >= (roles.millipede?.length ?? 0) - 1,
    );
    abreast ||= below.length > 2 && trodden.length > 0;
    trodden.push(...fresh);
    if (fresh.length === 1)
      path.push({ x: fresh[0].x, y: fresh[0].y, onMushroom: isAmong(fresh[0], mushrooms) });
  }
  const entering = sightings.findIndex(
    ({ segments }) => segments.length >= (roles.millipede?.length ?? 0) - 1,
  );
  return { path, abreast, together: together / (sightings.length - Math.max(entering, 0)) };
}

function rowsOf(path: readonly Footprint[]): Footprint[][] {
  const rows: Footprint[][] = [];
  for (const print of path) {
    const row = rows.at(-1);
    if (row && Math.abs(print.y - row[row.length - 1].y) <= 1) row.push(print);
    else rows.push([print]);
  }
  return rows;
}

function flawIn(
  game: Game,
  { path, abreast, together }: Trail,
  rows: readonly Footprint[][],
): string | undefined {
  const crossings = rows
    .map((row) => row[row.length - 1].x - row[0].x)
    .filter((across) => Math.abs(across) >= TILE - 1);
  const turns = crossings.filter((across, index) => across * crossings[index - 1] < 0).length;
  // What it does in the bottom row is for other items to judge.
  const onTheWay = rows.slice(1).filter(([{ y }]) => !game.roles.player || !isAtBottom(game, y));
  const steps = onTheWay.flat();
  const leaps = steps.some(
    (print, index) =>
      index > 0 &&
      (distance(print, steps[index - 1]) > NEIGHBOURING + TILE / 2 ||
        print.y < steps[index - 1].y - ON_TRAIL),
  );
  if (path.length === 0) return 'No millipede was seen to move.';
  if (abreast) return 'The segments drop together, instead of following the head.';
  if (together < LEAST_TOGETHER) return 'The segments do not stay together.';
  if (rows.length < LEAST_ROWS) return 'The millipede was not seen to come down row by row.';
  if (leaps) return 'The head jumps, or goes up.';
  if (turns < LEAST_TURNS) return 'The millipede was not seen to turn round.';
  const passesThrough = onTheWay.some((row) =>
    row.some(({ onMushroom, x }) => onMushroom && Math.abs(x - row[0].x) > NEIGHBOURING),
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
