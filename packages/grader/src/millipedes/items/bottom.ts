/** What happens when the millipede reaches the bottom: it goes whole, and takes a life. */
import { type Evidence, pass, review, type Verdict } from '../../verdict.ts';
import { nudge } from '../bot.ts';
import type { Discovery } from '../discover.ts';
import { type Descent, patienceOf, revisit, undisturbedDescent } from '../experiments/descent.ts';
import { lostLife } from '../experiments/lost-life.ts';
import { mushroomHit, segmentHit } from '../experiments/shots.ts';
import type { Game, Scene } from '../game.ts';
import { ARROWS, KEYS } from '../sight/screen.ts';
import { lowestOf, median, NEIGHBOURING } from '../sight/things.ts';

const NOT_REACHED = 'The millipede was not seen to reach the bottom.';
const ONLY_TOUCHES = 'The millipede was only seen to go as it touched the player.';
const STEPS_BEFORE = 6;
const FRAMES_AFTER = 60;
/** A death may be drawn one segment after another, but faster than they crawl. */
const STEPS_TO_GO = 2;

export function lifeLost({ game }: Discovery): Verdict {
  const descent = game.outcomeOf(undisturbedDescent);
  const loss = game.outcomeOf(lostLife);
  const evidence = arrivalClip(game, descent);
  if (descent.touched && loss && loss.after.frame >= descent.end.frame)
    return review(ONLY_TOUCHES, evidence);
  if (loss) return pass(`As the millipede reaches the bottom, ${loss.sign}.`, evidence);
  return review(
    descent.reachedBottom ? 'No count of lives was seen to fall at the bottom.' : NOT_REACHED,
    evidence,
  );
}

export function removedAtBottom({ game }: Discovery): Verdict {
  const descent = game.outcomeOf(undisturbedDescent);
  const { sightings, goneAt, reachedBottom } = descent;
  const evidence = arrivalClip(game, descent);
  if (!reachedBottom) return review(NOT_REACHED, evidence);
  if (goneAt === undefined)
    return review('The millipede reaches the bottom, and was not seen to go.', evidence);
  if (descent.touched) return review(ONLY_TOUCHES, evidence);

  const length = median(
    sightings
      .filter(({ frame }) => frame <= descent.arrivedAt)
      .map(({ segments }) => game.count(segments)),
  );
  // A segment that has gone round to the top again is no longer with the others.
  const stayed = ({ segments }: Scene): number =>
    game.count(segments.filter(({ y }) => y > (game.roles.millipede?.top ?? 0) + NEIGHBOURING));
  const lastWhole = sightings.findLastIndex(
    (sighting) => stayed(sighting) >= length - Number(game.survey.by === 'pixels'),
  );
  const dwindling = goneAt - (sightings[lastWhole + 1]?.frame ?? goneAt);
  if (dwindling > STEPS_TO_GO * game.stepFrames)
    return review('The segments go one by one, not as a whole.', evidence);
  if (!goesOn(game, descent))
    return review('The millipede goes, but only with the end of the game.', evidence);
  return pass(`All ${length} segments go when the head is at the bottom.`, evidence);
}

/** Whether another millipede comes, or the player can still move. The game may want a key first. */
function goesOn(game: Game, { end }: Descent): boolean {
  const { screen, stage } = game;
  const hasAnother = (): boolean =>
    game.scene.segments.length > 1 &&
    lowestOf(game.scene.segments) < (game.roles.millipede?.top ?? 0) + 8 &&
    (!!game.scene.player || !game.roles.player);
  screen.resume(end);
  if (screen.play(patienceOf(game), undefined, hasAnother)) return true;
  if (stage.halted) return false;
  if (ARROWS.some((arrow) => nudge(game, arrow))) return true;
  screen.play(4, KEYS.b);
  return screen.play(patienceOf(game), undefined, hasAnother);
}

function arrivalClip(game: Game, descent: Descent): Evidence {
  const from = revisit(game, descent, descent.arrivedAt - STEPS_BEFORE * game.stepFrames);
  return game.clip('At the bottom', from, revisit(game, descent, descent.end.frame + FRAMES_AFTER));
}

/** For a person: any legible design is allowed. */
export function statusShown({ game }: Discovery): Verdict {
  const hit = game.outcomeOf(segmentHit) ?? game.outcomeOf(mushroomHit);
  const descent = game.outcomeOf(undisturbedDescent);
  const start = game.begin(0);
  const numbers = [...new Set(game.screen.drawing.numbers.map(({ value }) => value))];
  const afterLoss =
    game.outcomeOf(lostLife)?.after ?? revisit(game, descent, descent.end.frame + FRAMES_AFTER);
  return review(
    numbers.length > 0
      ? `At the start, the game draws ${numbers.join(' and ')}.`
      : "The game draws no number with the kit's functions.",
    game.still('At the start', start),
    ...(hit ? [game.still('After a hit', hit.after)] : []),
    game.still('After the millipede has come down', afterLoss),
  );
}
