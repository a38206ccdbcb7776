/** B makes a new shape that rises. It is seen as what differs from the twin run without B. */
import { type Evidence, fail, pass, review, type Verdict } from '../../verdict.ts';
import { walkTo } from '../bot.ts';
import type { Discovery } from '../discover.ts';
import type { Game } from '../game.ts';
import { KEYS, type KeyName, type Mark, type Pixels } from '../sight/screen.ts';
import { lowestOf, SIDE, TILE } from '../sight/things.ts';

/** The rows that the difference takes up. */
interface Extent {
  readonly top: number;
  readonly bottom: number;
}

type Flight = 'rises' | 'grows' | 'appears' | 'nothing';

const SEEDS = 8;
const FLIGHT_FRAMES = 150;
const PRESS_FRAMES = [3, 14];
/** A gun may need time to be ready, and the tap that started the game may have fired it. */
const WAITS = [12, 60, 120];
const LEAST_RISE = 2 * TILE;
const LEAST_PLACES = 3;

export function bullet({ game }: Discovery): Verdict {
  const flights = new Map<Flight, Evidence>();
  for (let seed = 0; seed < SEEDS; seed++) {
    const from = takePlace(game, seed);
    const flight = fireOnce(game, from, 'b', PRESS_FRAMES[seed % PRESS_FRAMES.length]);
    if (flight === 'rises') game.screen.play(2 * TILE);
    if (!flights.has(flight)) flights.set(flight, game.clip('A tap of B', from));
    if (flight === 'rises')
      return pass('After B, a new shape rises from the player.', flights.get(flight) as Evidence);
  }

  const evidence = [...flights.values()];
  if (!game.isUnderWay) return review('The game was not seen to start.', ...evidence);
  if (flights.has('grows'))
    return review('After B, a shape grows upwards but does not leave the player.', ...evidence);
  const other = (['z', 'x', 'c'] as const).find(
    (key) => fireOnce(game, takePlace(game, 0), key, PRESS_FRAMES[0]) === 'rises',
  );
  if (other) return review(`The game fires with ${other.toUpperCase()}, not with B.`, ...evidence);
  const seen = flights.has('appears')
    ? 'B changes the picture, but no new shape rises'
    : 'B changes nothing on the display';
  return fail(`${seen}, in ${SEEDS} games.`, ...evidence);
}

/** Later tries are from the clearest column on one side, since a mushroom may stand right above the player. */
function takePlace(game: Game, seed: number): Mark {
  game.begin(seed);
  const { player, mushrooms } = game.scene;
  if (player && seed > 0) {
    const blockedAt = (x: number): number =>
      Math.max(
        0,
        lowestOf(mushrooms.filter((each) => Math.abs(each.x - x) < TILE && each.y < player.y)),
      );
    const columns = [0, 1, 2, 3].map(
      (tiles) => player.x + tiles * TILE * (seed % 2 === 0 ? -1 : 1),
    );
    const [clearest] = columns
      .filter((x) => x > 0 && x < SIDE)
      .sort((one, other) => blockedAt(one) - blockedAt(other));
    walkTo(game, 'x', clearest);
  }
  game.screen.play(Math.min(WAITS[seed % WAITS.length], 20 * game.stepFrames + WAITS[0]));
  return game.screen.mark();
}

function fireOnce(game: Game, from: Mark, key: KeyName, pressFrames: number): Flight {
  const { screen } = game;
  const idle: Pixels[] = [];
  screen.resume(from);
  const { player } = game.scene;
  screen.play(FLIGHT_FRAMES, undefined, () => void idle.push(screen.pixels()));

  const extents: Extent[] = [];
  let frames = 0;
  const hasRisen = (): boolean => {
    const extent =
      frames < idle.length && extentOfNew(game, idle[frames++], screen.pixels(), player);
    if (extent) extents.push(extent);
    return rises(extents, 'top') && rises(extents, 'bottom');
  };
  screen.resume(from);
  if (
    screen.play(pressFrames, KEYS[key], hasRisen) ||
    screen.play(FLIGHT_FRAMES - pressFrames, undefined, hasRisen)
  )
    return 'rises';
  return rises(extents, 'top') ? 'grows' : extents.length > 0 ? 'appears' : 'nothing';
}

/** Of the highest new shape above the player. Pixels that have only gone dark are no shape. */
function extentOfNew(
  { survey, roles }: Game,
  idle: Pixels,
  pixels: Pixels,
  player?: { x: number; y: number },
): Extent | undefined {
  const [left, right] = player
    ? [Math.max(Math.floor(player.x) - TILE, 0), Math.min(player.x + TILE, SIDE - 1)]
    : [0, SIDE - 1];
  const isNewIn = (y: number): boolean => {
    for (let at = y * SIDE + left; at <= y * SIDE + right; at++) {
      if (pixels[at] !== idle[at] && pixels[at] !== survey.backdrop.pixels[at]) return true;
    }
    return false;
  };
  const lastRow = player?.y ?? SIDE - 1;
  let top = Math.max(Math.ceil(roles.ceiling), 0);
  while (top <= lastRow && !isNewIn(top)) top++;
  if (top > lastRow) return undefined;
  let bottom = top;
  while (bottom < lastRow && isNewIn(bottom + 1)) bottom++;
  return { top, bottom };
}

/** Whether the edge has just climbed far enough in one go, never turning back. */
function rises(extents: readonly Extent[], edge: keyof Extent): boolean {
  let [start, places] = [0, 1];
  return extents.some((extent, index) => {
    const climb = (extents[index - 1]?.[edge] ?? extent[edge]) - extent[edge];
    if (climb < 0 || climb > 4 * TILE) [start, places] = [index, 1];
    else if (climb > 0) places++;
    return places >= LEAST_PLACES && extents[start][edge] - extent[edge] >= LEAST_RISE;
  });
}
