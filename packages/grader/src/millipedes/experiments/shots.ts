/** Shoots at a mushroom or a segment, and compares what follows with a twin run without the shots. */
import { findPlayer, keepFiring, walkTo } from '../bot.ts';
import type { Game, Scene } from '../game.ts';
import { SHORTEST_CHAIN } from '../sight/roles.ts';
import type { Mark } from '../sight/screen.ts';
import {
  distance,
  isAmong,
  lowestOf,
  median,
  NEIGHBOURING,
  SIDE,
  type Thing,
  TILE,
} from '../sight/things.ts';
import { idleDescent, patienceOf } from './descent.ts';

export interface Hit {
  /** Where the twins part. */
  readonly from: Mark;
  readonly at: Mark;
  /** When the dust has settled. */
  readonly after: Mark;
  /** The same frame, without the shots. */
  readonly twin: Mark;
}

export interface SegmentHit extends Hit {
  readonly before: number;
  readonly left: number;
  /** Whether segments were left on both sides. */
  readonly inTheMiddle: boolean;
}

const SEEDS = 6;
const TARGETS_PER_SEED = 2;
/** Enough for a slow bullet to hit a tough mushroom several times. */
const LONGEST_VOLLEY = 500;
/** For sparks and explosions to die down. */
const SETTLING_FRAMES = 50;
/** Quick fire is surest to hit, but a second bullet may take the new mushroom away. */
const PAUSES = [2, 20, 60];
const STEADY_FRAMES = 3;
const ROWS_TO_WAIT = 3;

const standingIn = ({ mushrooms, others }: Scene): Thing[] => [...mushrooms, ...others];

export function mushroomHit(game: Game): Hit | undefined {
  for (let seed = 0; seed < SEEDS; seed++) {
    for (const from of placesBelowMushrooms(game, seed)) {
      const hit = shootMushroom(game, from);
      if (hit) return hit;
    }
  }
  return undefined;
}

/** Without a player that can be steered, there is only the place where it starts. */
export function* placesBelowMushrooms(
  game: Game,
  seed: number,
): Generator<Mark & { target?: Thing }> {
  game.begin(seed);
  const player = findPlayer(game);
  const [start, { mushrooms }] = [game.screen.mark(), game.scene];
  if (!player) {
    if (mushrooms.length > 0) yield start;
    return;
  }
  const hides = (one: Thing, other: Thing): boolean =>
    Math.abs(one.x - other.x) < TILE && one.y > other.y && one.y < player.y;
  const targets = mushrooms.filter(
    (each) => each.y <= player.y - TILE + 1 && !mushrooms.some((other) => hides(other, each)),
  );
  let reached = 0;
  for (const target of targets.sort(
    (one, other) => distance(one, player) - distance(other, player),
  )) {
    game.screen.resume(start);
    if (!walkTo(game, 'x', target.x)) continue;
    yield { ...game.screen.mark(), target };
    if (++reached === TARGETS_PER_SEED) return;
  }
}

function shootMushroom(game: Game, from: Mark): Hit | undefined {
  game.screen.resume(from);
  const { mushrooms } = game.scene;
  const missing = (): Thing[] => {
    const { scene } = game;
    const covers = [...standingIn(scene), ...scene.segments];
    return mushrooms.filter((each) => !isAmong(each, covers, TILE - 1));
  };
  if (
    !keepFiring(
      game,
      LONGEST_VOLLEY,
      PAUSES[0],
      steadily(() => missing().length > 0),
    )
  )
    return undefined;
  const [lost, at] = [missing(), game.screen.mark()];
  game.screen.play(SETTLING_FRAMES);
  const [stillLost, after] = [
    lost.filter((each) => !isAmong(each, game.scene.mushrooms)),
    game.screen.mark(),
  ];
  // If they have all gone, it was a new level or the end of the game.
  const othersStay =
    mushrooms.filter((each) => isAmong(each, game.scene.mushrooms)).length >=
    mushrooms.length / 2 - 1;
  const twin = twinAt(game, from, after);
  return othersStay && stillLost.some((each) => isAmong(each, game.scene.mushrooms))
    ? { from, at, after, twin }
    : undefined;
}

export function segmentHit(game: Game): SegmentHit | undefined {
  for (let seed = 0; seed < SEEDS + PAUSES.length && game.roles.millipede; seed++) {
    const { sightings } = game.outcomeOf(idleDescent, seed);
    const [crossing] = sightings[sightings.length >> 1].segments;
    game.begin(seed);
    // Where the player starts, the millipede may never pass.
    if (seed >= PAUSES.length && crossing) walkTo(game, 'x', crossing.x);
    game.screen.play(patienceOf(game), undefined, () => game.count() >= SHORTEST_CHAIN);
    const hit = shootSegment(
      game,
      game.screen.mark(),
      PAUSES[seed % PAUSES.length],
      ROWS_TO_WAIT * patienceOf(game),
    );
    if (hit) return hit;
  }
  return undefined;
}

/** Fires until the millipede is halfway down, whatever that hits. */
export function volleyTwins(game: Game): Hit {
  const { player, millipede } = game.roles;
  const halfway = ((player?.bottom ?? SIDE) + (millipede?.top ?? 0)) / 2;
  const from = game.begin(0);
  keepFiring(
    game,
    patienceOf(game),
    PAUSES[0],
    () => lowestOf(game.scene.segments) >= halfway - TILE,
  );
  const at = game.screen.mark();
  game.screen.play(Math.min(SETTLING_FRAMES, TILE * game.stepFrames));
  const after = game.screen.mark();
  return { from, at, after, twin: twinAt(game, from, after) };
}

/** Opens fire later and later, so that the head has passed. */
export function middleHit(game: Game): SegmentHit | undefined {
  const first = game.outcomeOf(segmentHit);
  if (!first || first.inTheMiddle) return first;
  for (let steps = -2; steps <= 2; steps++) {
    game.screen.resume(first.from);
    game.screen.playTo(first.at.frame + steps * game.stepFrames);
    const hit = shootSegment(game, game.screen.mark(), PAUSES[1], patienceOf(game));
    if (hit?.inTheMiddle) return hit;
  }
  return first;
}

function shootSegment(
  game: Game,
  from: Mark,
  pause: number,
  duration: number,
): SegmentHit | undefined {
  const { screen, stage } = game;
  const { sightings } = game.outcomeOf(idleDescent, from.snapshot.seed);
  const unharmed = (): number =>
    game.count(sightings.findLast(({ frame }) => frame <= stage.frame)?.segments);
  screen.resume(from);
  const first = game.scene;
  const recent: Scene[] = [first];
  const isNew = (thing: Thing): boolean => !isAmong(thing, first.mushrooms);
  const hasChanged = steadily(() => game.scene.mushrooms.some(isNew) || game.count() < unharmed());
  const lookout = (): boolean => {
    if (recent.push(game.scene) > STEADY_FRAMES + 2) recent.shift();
    return hasChanged();
  };
  if (!keepFiring(game, duration, pause, lookout)) return undefined;

  const [at, struck] = [screen.mark(), game.scene];
  const counts = countSegments(game);
  screen.play(SETTLING_FRAMES);
  const [after, settled] = [screen.mark(), standingIn(game.scene)];
  screen.play(SETTLING_FRAMES / 2);
  // A millipede that turns may hide the new mushroom for a moment, so either look will do for one that is known.
  const grown = [
    ...game.scene.mushrooms,
    ...settled.filter(
      (each) => game.roles.mushroomLooks.has(each.look) || isAmong(each, game.scene.others, 0),
    ),
  ];
  twinAt(game, from, at);
  const twinCounts = countSegments(game);
  const twin = twinAt(game, screen.mark(), after);

  const place = grown.find(
    (each) =>
      isNew(each) &&
      !isAmong(each, standingIn(game.scene)) &&
      isAmong(each, recent[0].segments, NEIGHBOURING),
  );
  const [before, left] = [median(twinCounts), median(counts)];
  if (!place || left >= before) return undefined;
  const sides = new Set(struck.segments.map(({ x }) => Math.sign(x - place.x)));
  return { from, at, after, twin, before, left, inTheMiddle: sides.has(-1) && sides.has(1) };
}

/** Over a step or two, since segments overlap as they turn. */
function countSegments(game: Game): number[] {
  const counts: number[] = [];
  game.screen.play(
    Math.min(2 * game.stepFrames + 1, SETTLING_FRAMES),
    undefined,
    () => void counts.push(game.count()),
  );
  return counts;
}

function twinAt({ screen }: Game, from: Mark, like: Mark): Mark {
  screen.resume(from);
  screen.playTo(like.frame);
  return screen.mark();
}

/** True once the condition has held for a few frames in a row, and so is no flicker. */
function steadily(condition: () => boolean): () => boolean {
  let frames = 0;
  return () => {
    frames = condition() ? frames + 1 : 0;
    return frames >= STEADY_FRAMES;
  };
}
