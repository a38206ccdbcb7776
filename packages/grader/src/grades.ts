/** A submission's grade: what the tool found, and what a person has said about it. */
import type { Decision, Decisions, Overrides } from './overrides.ts';
import { type ItemResult, type Member, type Result, rounded } from './results.ts';
import { type Status, statusOf } from './verdict.ts';

export interface ItemGrade extends Omit<ItemResult, 'evidence'> {
  readonly comment?: string;
  /** What the tool said, where a person has given the score. */
  readonly overridden?: { readonly status: Status; readonly score: number | null };
}

export interface Grade extends Member {
  /** The sum of what is decided. */
  readonly score: number;
  readonly maxScore: number;
  /** Whether nothing is left for review. */
  readonly complete: boolean;
  readonly problem?: string;
  readonly comment?: string;
  readonly items: readonly ItemGrade[];
}

/** What an overrides file may call a submission. The id comes last, and so has the last word. */
export function namesOf({ id, canvasId, student }: Member): string[] {
  return [canvasId, student?.canvasId, student?.username, id].filter(
    (name): name is string => !!name,
  );
}

export function gradeOf(
  member: Member,
  { items, problem }: Result,
  { everyone, students }: Overrides,
): Grade {
  const own: Decisions = Object.assign(
    Object.create(null),
    ...namesOf(member)
      .filter((name) => Object.hasOwn(students, name))
      .map((name) => students[name]),
  );
  const graded = items.map((item) =>
    itemGrade(item, { ...(item.score === null && everyone[item.id]), ...own[item.id] }),
  );
  const sum = (key: 'score' | 'maxScore'): number =>
    rounded(graded.reduce((total, item) => total + (item[key] ?? 0), 0));
  return {
    ...member,
    score: sum('score'),
    maxScore: sum('maxScore'),
    complete: graded.every(({ score }) => score !== null),
    problem,
    comment: (own.comment ?? everyone.comment)?.comment,
    items: graded,
  };
}

function itemGrade(
  { id, status, score, maxScore, summary }: ItemResult,
  decision: Decision,
): ItemGrade {
  const found = { id, status, score, maxScore, summary, comment: decision.comment };
  if (decision.score === undefined) return found;
  const share = maxScore > 0 ? decision.score / maxScore : Number(decision.score >= 0);
  return {
    ...found,
    status: statusOf(share),
    score: decision.score,
    overridden: { status, score },
  };
}
