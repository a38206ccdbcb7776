/** Gets an unknown game going: tries ways past its title, and ways to see it, until it makes sense. */
import { scriptedInput } from '../play/stage.ts';
import type { Subject } from '../subject.ts';
import { Game, type Opening } from './game.ts';
import { learnRoles, type Roles } from './sight/roles.ts';
import { ARROWS, KEYS, type Mark, type Pixels, Screen, samePixels } from './sight/screen.ts';
import { surveyByLog, surveyByPixels } from './sight/survey.ts';

/** The course asks for this many segments at least. */
export const LEAST_SEGMENTS = 5;

/** The most harmless first: a tap of B may also fire, and X often quits. */
const TAPS = [
  '2-3:down',
  '2-3:b',
  '2-3:down 12-13:down 22-23:down',
  '2-3:b 12-13:b',
  '5-12:b 35-42:b 65-72:b',
  '2-3:c',
  '2-3:z',
  '2-3:up',
  '2-3:x',
  '130-137:b 260-267:b 390-397:b',
];
const SETTLING_FRAMES = 4;
/** A game may count down before it lets the player move. */
const COUNTDOWNS = [0, 70, 130, 200];
const PROBE_FRAMES = 20;
const SEEDS = [0, 1, 2];

export interface Discovery {
  /** With the opening and the survey that explained the most. */
  readonly game: Game;
  /** The longest moving chain that any way of looking found. */
  readonly longestChain: number;
}

export function discover({ stage }: Subject): Discovery {
  const screen = new Screen(stage);
  const tried: Game[] = [];
  for (const taps of TAPS) {
    const opening = openingBy(screen, taps);
    if (tried.length > 0 && !opening.responds && !changesByItself(screen, opening.play(0)))
      continue;
    const starts = SEEDS.map((seed) => opening.play(seed));
    for (const survey of [surveyByLog, surveyByPixels]) {
      const seen = survey(screen, starts);
      const game = new Game(screen, opening, seen, learnRoles(screen, seen, starts));
      tried.push(game);
      if (isComplete(game.roles)) return bestOf(tried);
    }
    // Another key will not bring what is missing from a game that is plainly under way.
    if (tried.filter(({ roles }) => meritOf(roles) >= 2).length > 2) break;
  }
  return bestOf(tried);
}

function meritOf({ player, millipede, mushroomLooks }: Roles): number {
  const chain = Math.min(millipede?.length ?? 0, LEAST_SEGMENTS) / LEAST_SEGMENTS;
  return Number(player !== undefined) + chain + Math.sign(mushroomLooks.size);
}

const isComplete = (roles: Roles): boolean => meritOf(roles) === 3;

function bestOf(games: readonly Game[]): Discovery {
  const game = games.reduce((best, next) =>
    meritOf(next.roles) > meritOf(best.roles) ? next : best,
  );
  const alike = games.filter(({ roles }) => !roles.player === !game.roles.player);
  return {
    game,
    longestChain: Math.max(...alike.map(({ roles }) => roles.millipede?.length ?? 0)),
  };
}

function openingBy(screen: Screen, taps: string): Opening {
  const input = scriptedInput(taps);
  const lastTap = Number(/(\d+):\w+$/.exec(taps)?.[1]);
  const playing =
    (countdown: number): Opening['play'] =>
    (seed, delay = 0) => {
      screen.start(seed);
      while (
        screen.stage.frame < lastTap + delay &&
        screen.step(input(Math.max(screen.stage.frame + 1 - delay, 0)))
      );
      screen.play(SETTLING_FRAMES + countdown);
      return screen.mark();
    };
  const countdown = COUNTDOWNS.find((frames) => arrowsChangeThePicture(screen, playing(frames)(0)));
  return { responds: countdown !== undefined, play: playing(countdown ?? 0) };
}

export function arrowsChangeThePicture(screen: Screen, from: Mark): boolean {
  const idle: Pixels[] = [];
  screen.resume(from);
  screen.play(PROBE_FRAMES + 2, undefined, () => void idle.push(screen.pixels()));
  return ARROWS.some((arrow) => {
    let index = 0;
    const differs = (): boolean =>
      index < idle.length && !samePixels(idle[index++], screen.pixels());
    screen.resume(from);
    return screen.play(PROBE_FRAMES, KEYS[arrow], differs) || screen.play(2, undefined, differs);
  });
}

function changesByItself(screen: Screen, from: Mark): boolean {
  screen.resume(from);
  const first = screen.pixels();
  return screen.play(COUNTDOWNS[COUNTDOWNS.length - 1], undefined, () => screen.pixels() !== first);
}
