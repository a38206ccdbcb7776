/** The player cannot walk through a mushroom. */
import { fail, pass, review, type Verdict } from '../../verdict.ts';
import { DIRECTIONS, nudge, progress, walkTo } from '../bot.ts';
import type { Discovery } from '../discover.ts';
import { placesBelowMushrooms } from '../experiments/shots.ts';
import type { Game } from '../game.ts';
import type { Arrow, Mark } from '../sight/screen.ts';
import { distance, isAmong, SIDE, type Thing, TILE } from '../sight/things.ts';

const SEEDS = 6;

export function blockedPlayer({ game }: Discovery): Verdict {
  let last: Mark | undefined;
  for (let seed = 0; seed < SEEDS; seed++) {
    for (const { target, ...from } of placesBelowMushrooms(game, seed)) {
      const verdict = target && walkInto(game, from, target);
      if (verdict) return verdict;
      last = from;
    }
  }
  game.screen.resume(last ?? game.begin(0));
  const from = game.screen.mark();
  for (let steps = 0; steps < SIDE && nudge(game, 'up'); steps++);
  game.screen.play(TILE);
  return review('The bot could not walk into a mushroom.', game.clip('Walking up', from));
}

/** From below, and then from the side, which also shows that it was no wall that stopped the player. */
function walkInto(game: Game, from: Mark, target: Thing): Verdict | undefined {
  const through = (): Verdict =>
    fail('The player walks onto a mushroom.', game.clip('Walking into a mushroom', from));
  const fromBelow = push(game, 'up', target);
  if (fromBelow !== 'blocked') return fromBelow && through();
  const stopped = game.screen.mark();
  for (const arrow of ['right', 'left'] as const) {
    game.screen.resume(stopped);
    const isBeside =
      walkTo(game, 'x', target.x - (TILE + 1) * DIRECTIONS[arrow].x) && walkTo(game, 'y', target.y);
    const fromSide = isBeside ? push(game, arrow, target) : undefined;
    if (fromSide === 'through') return through();
    if (fromSide)
      return pass(
        'A mushroom stops the player, from below and from the side.',
        game.clip('Walking into a mushroom', from),
      );
  }
  return undefined;
}

/** Undefined if something else got in the way. */
function push(game: Game, arrow: Arrow, target: Thing): 'blocked' | 'through' | undefined {
  const { mushrooms } = game.scene;
  const isSameGame = (): boolean =>
    mushrooms.filter((each) => !isAmong(each, game.scene.mushrooms)).length <= 1;
  /** How far the player is from the mushroom, if it is in line with it. */
  const gap = (): number => {
    const { player } = game.scene;
    if (!player) return Number.NaN;
    const offset = { x: target.x - player.x, y: target.y - player.y };
    const aside = DIRECTIONS[arrow].x === 0 ? offset.x : offset.y;
    return Math.abs(aside) <= 2 ? progress(offset, arrow) : Number.NaN;
  };
  const isOnIt = (): boolean =>
    distance(game.scene.player ?? { x: -SIDE, y: -SIDE }, target) <= 1 ||
    (gap() < 0 && gap() > -2 * TILE);
  if (!isAmong(target, mushrooms)) return undefined;

  let wasOnIt = false;
  const lookout = (): boolean => (wasOnIt ||= isOnIt());
  for (
    let steps = 0;
    steps < SIDE && !wasOnIt && progress(nudge(game, arrow, lookout), arrow) > 0;
    steps++
  );
  if (!isSameGame() || game.stage.halted) return undefined;
  if (wasOnIt) return 'through';
  return gap() <= TILE + 2 && isAmong(target, [...game.scene.mushrooms, ...game.scene.others], 2)
    ? 'blocked'
    : undefined;
}
