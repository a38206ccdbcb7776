/**
 * The check named `millipedes`, for any student's MIlliPedeS. Nothing here knows a sprite, a speed or
 * a label of a game's own: all is learnt by watching it. Only the kit's function names are known.
 */
import * as z from 'zod';
import { defineCheck } from '../checks/check.ts';
import type { Verdict } from '../verdict.ts';
import { type Discovery, discover } from './discover.ts';
import { blockedPlayer } from './items/blocked-player.ts';
import { lifeLost, removedAtBottom, statusShown } from './items/bottom.ts';
import { bullet } from './items/bullet.ts';
import { fourDirections } from './items/four-directions.ts';
import { exits, loopEnds } from './items/game-over.ts';
import { pointsGained, shotMushroom, shotSegment, splits } from './items/hits.ts';
import { movingMillipede } from './items/moving-millipede.ts';
import { randomMushrooms } from './items/random-mushrooms.ts';
import { reappears } from './items/reappears.ts';
import { sweep } from './items/sweep.ts';

const RULES = {
  'loop-ends': loopEnds,
  exits,
  'random-mushrooms': randomMushrooms,
  'status-shown': statusShown,
  'four-directions': fourDirections,
  'blocked-player': blockedPlayer,
  'life-lost': lifeLost,
  'points-gained': pointsGained,
  bullet,
  'shot-mushroom': shotMushroom,
  'shot-segment': shotSegment,
  'moving-millipede': movingMillipede,
  sweep,
  reappears,
  splits,
  'removed-at-bottom': removedAtBottom,
} satisfies Record<string, (discovery: Discovery) => Verdict>;

export const millipedes = defineCheck({
  name: 'millipedes',
  description: "One rule of MIlliPedeS, in any student's version of the game.",
  settings: { rule: z.enum(Object.keys(RULES) as (keyof typeof RULES)[]) },
  judge: ({ rule }, subject) => RULES[rule](subject.shared(discover)),
});
