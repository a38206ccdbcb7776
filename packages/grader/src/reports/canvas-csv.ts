/** grades.csv, which the Canvas gradebook can import. A total that is not settled stays blank. */
import Papa from 'papaparse';
import type { Grade } from '../grades.ts';
import type { Student } from '../intake/roster.ts';
import { type Manifest, rounded } from '../results.ts';

const HEADER = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];
/** A spreadsheet would run text that starts like this as a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export function canvasCsv({ column, items, absent }: Manifest, grades: readonly Grade[]): string {
  const cellsOf = ({ name, canvasId, sisUserId, login, section }: Student): string[] => [
    name,
    canvasId,
    sisUserId,
    login,
    section,
  ];
  const doubled = handedInTwice(grades);
  const rows = [
    [...HEADER, column],
    [
      'Points Possible',
      '',
      '',
      '',
      '',
      rounded(items.reduce((sum, { points }) => sum + points, 0)),
    ],
    ...grades.map((grade) => [
      ...(grade.student ? cellsOf(grade.student) : [grade.id, grade.canvasId ?? '', '', '', '']),
      grade.complete && !doubled.includes(grade) ? grade.score : '',
    ]),
    ...absent.map((student) => [...cellsOf(student), '']),
  ];
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

/** Submissions that belong to the same student as another. Which one counts is not ours to guess. */
export function handedInTwice(grades: readonly Grade[]): Grade[] {
  const keyOf = ({ student, canvasId }: Grade): string | undefined =>
    student?.canvasId || student?.login || canvasId;
  const counts = new Map<string | undefined, number>();
  for (const grade of grades) counts.set(keyOf(grade), (counts.get(keyOf(grade)) ?? 0) + 1);
  return grades.filter((grade) => keyOf(grade) !== undefined && counts.get(keyOf(grade)) !== 1);
}
