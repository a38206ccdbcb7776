/** Steers the player and fires, whether a game acts when a key goes down or while it is held. */
import type { Point } from '@millipedes/machine';
import type { Game } from './game.ts';
import { type Arrow, KEYS } from './sight/screen.ts';
import { distance, TILE } from './sight/things.ts';

export const DIRECTIONS: Readonly<Record<Arrow, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** Short presses give single steps. A game that looks at its keys seldom needs the longer ones. */
const PRESSES = [1, 4, 12, 32];
/** A game may act on a key a frame late, or when it is let go. */
const RELEASE_FRAMES = 2;
const LONGEST_BLINK = 20;
const MAX_STEPS = 80;
const TRIGGER_FRAMES = 7;

/** Called after each frame. Something true stops the bot. */
type Lookout = () => unknown;

/** Takes the smallest step that the game allows. Gives how far the player went, or undefined if it stayed. */
export function nudge(game: Game, arrow: Arrow, lookout?: Lookout): Point | undefined {
  const from = findPlayer(game, lookout);
  if (!from) return undefined;
  const hasMoved = (): boolean => {
    const { player } = game.scene;
    return player !== undefined && distance(player, from) >= 1;
  };
  for (const frames of PRESSES) {
    game.screen.play(frames, KEYS[arrow], () => lookout?.() || hasMoved());
    game.screen.play(RELEASE_FRAMES, undefined, lookout);
    const player = findPlayer(game, lookout);
    if (player && hasMoved()) return { x: player.x - from.x, y: player.y - from.y };
    if (lookout?.()) break;
  }
  return undefined;
}

/** Waits for a player that blinks. */
export function findPlayer(game: Game, lookout?: Lookout): Point | undefined {
  if (game.roles.player && !game.scene.player)
    game.screen.play(LONGEST_BLINK, undefined, () => lookout?.() || game.scene.player);
  return game.scene.player;
}

export function progress(step: Point | undefined, arrow: Arrow): number {
  return step ? step.x * DIRECTIONS[arrow].x + step.y * DIRECTIONS[arrow].y : 0;
}

/** Walks along one axis, and tells whether the player has come in line with `goal`. */
export function walkTo(game: Game, axis: keyof Point, goal: number): boolean {
  const [back, forth]: Arrow[] = axis === 'x' ? ['left', 'right'] : ['up', 'down'];
  const gap = (): number => goal - (findPlayer(game)?.[axis] ?? Number.NaN);
  for (let steps = 0; steps < MAX_STEPS && Math.abs(gap()) > 1; steps++) {
    const before = gap();
    const arrow = before < 0 ? back : forth;
    if (Math.abs(before) > 2 * TILE)
      stride(game, arrow, () => !(gap() / Math.sign(before) > 2 * TILE));
    else if (progress(nudge(game, arrow), arrow) <= 0) break;
    settle(game);
    if (gap() === before && progress(nudge(game, arrow), arrow) <= 0) break;
    if (!(Math.abs(gap()) < Math.abs(before))) break;
  }
  return Math.abs(gap()) <= 2;
}

/** Holds an arrow for as long as that keeps the player moving. */
function stride(game: Game, arrow: Arrow, isNear: () => boolean): void {
  for (let steps = 0; steps < MAX_STEPS && !isNear(); steps++) {
    const from = game.scene.player;
    const hasMoved = (): boolean => !!from && distance(game.scene.player ?? from, from) >= 1;
    if (!game.screen.play(PRESSES[1], KEYS[arrow], hasMoved)) break;
  }
  game.screen.play(RELEASE_FRAMES);
}

/** Some players glide on to the next tile. */
function settle(game: Game): void {
  for (let frames = 0; frames < TILE; frames++) {
    const from = game.scene.player;
    game.screen.step();
    if (!from || distance(game.scene.player ?? from, from) === 0) return;
  }
}

/** Presses B, and then waits. Tells whether the lookout cut that short. */
export function fire({ screen }: Game, pause = RELEASE_FRAMES, lookout?: Lookout): boolean {
  return screen.play(TRIGGER_FRAMES, KEYS.b, lookout) || screen.play(pause, undefined, lookout);
}

/** Fires again and again, for so long. Tells whether the lookout cut that short. */
export function keepFiring(game: Game, duration: number, pause: number, lookout: Lookout): boolean {
  const end = game.screen.age + duration;
  while (game.screen.age < end && !game.stage.halted) if (fire(game, pause, lookout)) return true;
  return false;
}
