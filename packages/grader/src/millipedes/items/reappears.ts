/** When the last segment is gone, another millipede comes in at the top. */
import { pass, review, type Verdict } from '../../verdict.ts';
import { fire, nudge } from '../bot.ts';
import type { Discovery } from '../discover.ts';
import { hasGone, patienceOf, revisit, undisturbedDescent } from '../experiments/descent.ts';
import type { Game, Scene } from '../game.ts';
import { KEYS, type Mark } from '../sight/screen.ts';
import { isAmong, lowestOf, NEIGHBOURING, placeOf, TILE } from '../sight/things.ts';

const SEEDS = 4;
const ROWS_OF_A_HUNT = 5;
const LEAST_WAIT = 600;
const FRAMES_BEFORE = 30;

export function reappears({ game }: Discovery): Verdict {
  const descent = game.outcomeOf(undisturbedDescent);
  const cleared = shootAll(game);
  const cases = [
    cleared && { why: 'its last segment is shot', from: cleared.from, gone: cleared.gone },
    descent.goneAt !== undefined && {
      why: 'it leaves at the bottom',
      from: revisit(game, descent, descent.goneAt - FRAMES_BEFORE),
      gone: descent.end,
    },
  ].filter((each) => !!each);

  const outcomes = cases.flatMap(({ why, from, gone }) => {
    const returns = comesBack(game, gone);
    // If the game is over by then, there is no call for another millipede.
    if (!returns && game.stage.halted && gone === descent.end) return [];
    return [
      {
        why,
        returns,
        evidence: game.clip(`After ${why}`, from, game.screen.mark(), gone.frame - FRAMES_BEFORE),
      },
    ];
  });
  const evidence = outcomes.map((outcome) => outcome.evidence);
  const missed = outcomes.find(({ returns }) => !returns);
  if (missed) return review(`No millipede was seen to return after ${missed.why}.`, ...evidence);
  if (outcomes.length === 0)
    return review(
      'The millipede was never seen to be gone.',
      game.clip('With no key held', descent.marks[0], descent.end),
    );
  return pass(
    `A millipede returns at the top after ${outcomes.map(({ why }) => why).join(', and after ')}.`,
    ...evidence,
  );
}

/** The game may want a key first. */
function comesBack(game: Game, gone: Mark): boolean {
  const places = new Set<number>();
  const top = game.roles.millipede?.top ?? 0;
  const isCrawling = (): boolean => {
    const { segments } = game.scene;
    if (lowestOf(segments) <= top + 2 * NEIGHBOURING)
      for (const segment of segments) places.add(placeOf(segment));
    return (
      segments.length >= Math.min(3, game.roles.millipede?.length ?? 0) &&
      places.size >= segments.length + 2
    );
  };
  const wait = (): boolean =>
    game.screen.play(Math.max(patienceOf(game), LEAST_WAIT), undefined, isCrawling);
  game.screen.resume(gone);
  return wait() || game.screen.play(4, KEYS.b, isCrawling) || wait();
}

/** Gives the moment at which a shot has taken the last segment, if the bot gets that far. */
function shootAll(game: Game): { from: Mark; gone: Mark } | undefined {
  for (let seed = 0; seed < SEEDS && game.roles.millipede; seed++) {
    const from = game.begin(seed);
    let [before, last]: (Scene | undefined)[] = [game.scene, undefined];
    let gone: Mark | undefined;
    const lookout = (): boolean => {
      if (!gone && before && hasGone(game, before, game.scene))
        [gone, last] = [game.screen.mark(), before];
      before = game.scene;
      return gone !== undefined;
    };
    const end = game.screen.age + ROWS_OF_A_HUNT * patienceOf(game);
    while (!gone && game.screen.age < end && !game.stage.halted) {
      if (!fire(game, 2, lookout) && seed % 2 === 1) stalk(game, lookout);
    }
    if (gone && last && wasShot(game, last)) return { from, gone };
  }
  return undefined;
}

/** A millipede that is penned in by mushrooms never crosses the player's column. */
function stalk(game: Game, lookout: () => boolean): void {
  const { player, segments } = game.scene;
  const prey = segments.find(({ y }) => y === lowestOf(segments));
  if (player && prey && Math.abs(prey.x - player.x) > 2 * TILE)
    nudge(game, prey.x < player.x ? 'left' : 'right', lookout);
}

/** As against having reached the bottom or the player. */
function wasShot({ roles }: Game, { segments, player }: Scene): boolean {
  if (segments.length > 1) return false;
  const isAbove = !roles.player || lowestOf(segments) < roles.player.bottom - NEIGHBOURING;
  return (
    isAbove &&
    (!player ||
      (!isAmong(player, segments, NEIGHBOURING) && Math.abs(player.x - segments[0].x) <= 3 * TILE))
  );
}
