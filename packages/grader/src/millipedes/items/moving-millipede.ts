/** A chain of five or more segments moves by itself. */
import { counted, fail, pass, review, type Verdict } from '../../verdict.ts';
import { type Discovery, LEAST_SEGMENTS } from '../discover.ts';

const STEPS_SHOWN = 16;
const LEAST_FRAMES_SHOWN = 120;

export function movingMillipede({ game, longestChain }: Discovery): Verdict {
  const start = game.begin(0);
  game.screen.play(Math.max(STEPS_SHOWN * game.stepFrames, LEAST_FRAMES_SHOWN));
  const evidence = game.clip('With no key held', start);
  const { player, millipede, mushroomLooks } = game.roles;
  const isUnderWay = player !== undefined || mushroomLooks.size > 0;
  const length = millipede?.length ?? 0;
  if (length >= LEAST_SEGMENTS && isUnderWay)
    return pass(`A chain of ${length} segments moves by itself.`, evidence);
  if (!player || game.stage.halted) return review('The game was not seen to get going.', evidence);
  // Blocks of pixels can be one out, as when a segment is thinner than the others.
  const isNearly = longestChain >= LEAST_SEGMENTS - Number(game.survey.by === 'pixels');
  if (isNearly)
    return review(`About ${longestChain} segments move; the count is not certain.`, evidence);
  if (length === 0) return fail('Nothing travels across the arena by itself.', evidence);
  return fail(
    `The longest moving chain has ${counted(length, 'segment')}, not ${LEAST_SEGMENTS}.`,
    evidence,
  );
}
