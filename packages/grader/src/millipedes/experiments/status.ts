/** What a game shows outside its arena: numbers, icons, or pixels that mean something to a person. */
import type { Game } from '../game.ts';
import { withoutFlashes } from '../sight/backdrop.ts';
import type { ShownNumber } from '../sight/draw-log.ts';
import { lowestOf, SIDE, type Thing } from '../sight/things.ts';
import { idleDescent } from './descent.ts';

export interface Status {
  readonly numbers: readonly ShownNumber[];
  readonly icons: readonly Thing[];
  /** Those and everything else, in the arena too. */
  readonly things: readonly Thing[];
  /** For each pixel outside the arena, a bit for each colour that it showed. */
  readonly colours: Int32Array;
}

/** Long enough for an icon that pulses to show every pose. */
export const STATUS_FRAMES = 32;
const FRAMES_BETWEEN_LOOKS = 4;
const HALF_TILE = 2.5;

/** Reads the numbers and icons now, and then watches the pixels for a while. */
export function readStatus(game: Game): Status {
  const { roles, screen, survey } = game;
  const here = screen.mark();
  const bottom = roles.player?.bottom ?? game.outcomeOf(lowestSegment);
  screen.resume(here);
  const status = {
    numbers: screen.drawing.numbers,
    icons: game.scene.fixtures,
    things: survey.see(),
    colours: new Int32Array(SIDE * SIDE),
  };
  const top = roles.millipede?.top ?? 0;
  const rows = Array.from({ length: SIDE }, (_, y) => y).filter(
    (y) => y < top - HALF_TILE || y > bottom + HALF_TILE,
  );
  for (let frames = 0; frames < STATUS_FRAMES; frames += FRAMES_BETWEEN_LOOKS) {
    const pixels = withoutFlashes(screen.pixels(), survey.backdrop);
    for (const y of rows) {
      for (let at = y * SIDE; at < (y + 1) * SIDE; at++) status.colours[at] |= 1 << pixels[at];
    }
    screen.play(FRAMES_BETWEEN_LOOKS);
  }
  return status;
}

function lowestSegment(game: Game): number {
  const { sightings } = game.outcomeOf(idleDescent);
  return Math.max(lowestOf(sightings.flatMap(({ segments }) => segments)), SIDE / 2);
}

/** The number in the same row that is nearest, since a longer one may start further left. */
export function counterpart(
  number: ShownNumber,
  among: readonly ShownNumber[],
): ShownNumber | undefined {
  const gap = ({ x }: ShownNumber): number => Math.abs(x - number.x);
  return among
    .filter((each) => each.y === number.y && gap(each) <= SIDE / 4)
    .sort((one, other) => gap(one) - gap(other))[0];
}

/** The pixels that differ, but for those inside a number from the draw log, which speaks for itself. */
export function changedPixels(one: Status, other: Status): number[] {
  const numbers = [...one.numbers, ...other.numbers];
  const isInNumber = (x: number, y: number): boolean =>
    numbers.some(
      (number) =>
        y >= number.y &&
        y < number.y + 5 &&
        x >= number.x &&
        x < number.x + 6 * `${number.value}`.length,
    );
  return [...one.colours.keys()].filter(
    (at) => one.colours[at] !== other.colours[at] && !isInNumber(at % SIDE, Math.floor(at / SIDE)),
  );
}
