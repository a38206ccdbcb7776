/** What checks with several cases share: comparing text, and adding up the cases. */
import * as z from 'zod';
import { type Evidence, earned, type Verdict } from '../verdict.ts';

export interface CaseFailure {
  readonly reason: string;
  readonly evidence: readonly Evidence[];
}

export const credit = z
  .enum(['each', 'all'])
  .default('each')
  .describe('Whether each case earns its share, or only all of them together.');

const MAX_FAILURES_SHOWN = 5;
const MAX_QUOTED_LENGTH = 80;

/** `outcomes` has an entry for every case: undefined where it passed. */
export function tally(outcomes: readonly (CaseFailure | undefined)[], by: 'each' | 'all'): Verdict {
  const failures = outcomes.filter((outcome) => outcome !== undefined);
  const passed = outcomes.length - failures.length;
  const share = passed / outcomes.length;
  return earned(
    by === 'all' ? Math.floor(share) : share,
    `${passed} of ${outcomes.length} cases pass.${failures[0] ? ` ${failures[0].reason}` : ''}`,
    ...failures.slice(0, MAX_FAILURES_SHOWN).flatMap(({ evidence }) => evidence),
  );
}

export function quoted(text: string): string {
  const cut = text.length > MAX_QUOTED_LENGTH;
  return `${JSON.stringify(text.slice(0, MAX_QUOTED_LENGTH))}${cut ? '...' : ''}`;
}
