/** Each arrow moves the player its own way. */
import { fail, pass, review, type Verdict } from '../../verdict.ts';
import { nudge, progress } from '../bot.ts';
import type { Discovery } from '../discover.ts';
import type { Game } from '../game.ts';
import { ARROWS, type Arrow, KEYS } from '../sight/screen.ts';

/** The player starts at an edge, and mushrooms are in the way, so each arrow gets several chances. */
const ROUTES: readonly (readonly Arrow[])[] = [
  ['up', 'up', 'left', 'left', 'down', 'right', 'right'],
  ['right', 'right', 'up', 'down', 'left', 'up', 'down'],
  ['left', 'down', 'up', 'right', 'up', 'down', 'left'],
];
const SEEDS = 6;
const PAUSE_FRAMES = 12;

export function fourDirections({ game }: Discovery): Verdict {
  if (!game.roles.player) return withoutPlayer(game);
  const working = new Set<Arrow>();
  const unclear = new Set<Arrow>();
  const start = game.begin(0);
  let shown = start;
  for (let seed = 0; seed < SEEDS && working.size < ARROWS.length; seed++) {
    game.begin(seed);
    for (const arrow of ROUTES[seed % ROUTES.length]) {
      const wasSeen = game.scene.player !== undefined;
      if (progress(nudge(game, arrow), arrow) > 0) working.add(arrow);
      else if (wasSeen && !game.scene.player && !game.stage.halted) unclear.add(arrow);
      game.screen.play(PAUSE_FRAMES);
    }
    if (seed === 0) shown = game.screen.mark();
  }

  const evidence = game.clip(`Taps of ${ROUTES[0].join(', ')}`, start, shown);
  const dead = ARROWS.filter((arrow) => !working.has(arrow));
  if (dead.length === 0) return pass('The player moves up, down, left and right.', evidence);
  if (dead.every((arrow) => unclear.has(arrow)))
    return review(`The player was lost from sight after ${dead.join(' and ')}.`, evidence);
  return fail(
    `The player never moves ${dead.join(' or ')} with that arrow, tapped or held, in ${SEEDS} games.`,
    evidence,
  );
}

function withoutPlayer(game: Game): Verdict {
  const start = game.begin(0);
  for (const arrow of ARROWS) game.screen.play(2 * PAUSE_FRAMES, KEYS[arrow]);
  const evidence = game.clip(`Holding ${ARROWS.join(', ')}`, start);

  if (game.isUnderWay && !game.opening.responds)
    return fail('No arrow changes anything on the display.', evidence);
  return review('No player was recognised.', evidence);
}
