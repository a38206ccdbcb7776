/** What a bullet does: to a mushroom, to a segment, to the millipede, and to the score. */
import { type Evidence, pass, review, type Verdict } from '../../verdict.ts';
import { keepFiring } from '../bot.ts';
import type { Discovery } from '../discover.ts';
import { patienceOf } from '../experiments/descent.ts';
import {
  type Hit,
  middleHit,
  mushroomHit,
  placesBelowMushrooms,
  segmentHit,
  volleyTwins,
} from '../experiments/shots.ts';
import { changedPixels, counterpart, readStatus, type Status } from '../experiments/status.ts';
import type { Game } from '../game.ts';
import type { Mark } from '../sight/screen.ts';

const FRAMES_BEFORE_HIT = 40;
const FRAMES_OF_A_MISS = 240;

export function shotMushroom({ game }: Discovery): Verdict {
  const hit = game.outcomeOf(mushroomHit);
  if (hit)
    return pass(
      'A mushroom is gone after shots from below, and stays without them.',
      ...twinEvidence(game, hit),
    );
  const [from = game.begin(0)] = placesBelowMushrooms(game, 0);
  return review('No mushroom was seen to go when shot at.', volley(game, from, FRAMES_OF_A_MISS));
}

export function shotSegment({ game }: Discovery): Verdict {
  const hit = game.outcomeOf(segmentHit);
  if (!hit)
    return review(
      'No hit was seen that takes a segment and leaves a mushroom.',
      volley(game, game.begin(0), patienceOf(game)),
    );
  return pass(
    `A hit leaves ${hit.left} of ${hit.before} segments, and a mushroom in that place.`,
    ...twinEvidence(game, hit),
  );
}

export function splits({ game }: Discovery): Verdict {
  const hit = game.outcomeOf(middleHit);
  if (!hit)
    return review('No hit on a segment was seen.', volley(game, game.begin(0), patienceOf(game)));
  game.screen.resume(hit.at);
  game.screen.play(patienceOf(game) / 2);
  const where = hit.inTheMiddle ? 'in the middle' : 'at one end; none in the middle was seen';
  return review(`The clip shows a hit ${where}.`, hitClip(game, hit, game.screen.mark()));
}

export function pointsGained({ game }: Discovery): Verdict {
  const statusAt = (mark: Mark): Status => {
    game.screen.resume(mark);
    return readStatus(game);
  };
  for (const experiment of game.isUnderWay ? [segmentHit, mushroomHit, volleyTwins] : []) {
    const hit = game.outcomeOf<Hit | undefined>(experiment);
    const gain = hit && gainBetween(statusAt(hit.twin), statusAt(hit.after));
    if (gain)
      return pass(
        `After a hit, ${gain}.`,
        game.still('After the hit', hit.after),
        game.still('Without the shots', hit.twin),
      );
  }
  const shown = game.outcomeOf(segmentHit) ?? game.outcomeOf(volleyTwins);
  return review('No score was seen to rise after shots.', ...twinEvidence(game, shown));
}

function gainBetween(without: Status, after: Status): string | undefined {
  for (const number of after.numbers) {
    const twin = counterpart(number, without.numbers);
    if (twin && number.value > twin.value)
      return `a number is ${number.value}, against ${twin.value} without the shots`;
  }
  return changedPixels(without, after).length > 0
    ? 'the picture outside the arena differs from that without the shots'
    : undefined;
}

function twinEvidence(game: Game, hit: Hit): Evidence[] {
  return [hitClip(game, hit, hit.after), game.still('Without the shots', hit.twin)];
}

function hitClip(game: Game, { from, at }: Hit, to: Mark): Evidence {
  return game.clip('The hit', from, to, at.frame - FRAMES_BEFORE_HIT);
}

function volley(game: Game, from: Mark, frames: number): Evidence {
  game.screen.resume(from);
  keepFiring(game, frames, 2, () => false);
  return game.clip('Firing', from);
}
