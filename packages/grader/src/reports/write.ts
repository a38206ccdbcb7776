/** Writes every report from the stored results. Only one submission's evidence is held at a time. */
import { join } from 'node:path';
import { writeAtomically } from '@millipedes/host';
import { type Grade, gradeOf, namesOf } from '../grades.ts';
import { GradingError } from '../grading-error.ts';
import type { Overrides } from '../overrides.ts';
import { type Manifest, RESULTS_VERSION, type ResultFolder } from '../results.ts';
import { canvasCsv, handedInTwice } from './canvas-csv.ts';
import { classPage } from './class-page.ts';
import { gradescopeResults } from './gradescope.ts';
import { junitXml } from './junit.ts';
import { REPORT_SCRIPT } from './page-script.ts';
import { REPORT_STYLE } from './page-style.ts';
import { studentPage } from './student-page.ts';

export interface ClassReport {
  readonly grades: readonly Grade[];
  /** What the person who grades should look into. */
  readonly warnings: readonly string[];
}

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

export function writeReports(
  folder: ResultFolder,
  manifest: Manifest,
  overrides: Overrides,
): ClassReport {
  const { members, title, absent } = manifest;
  const grades = members.map((member, index) => {
    const result = folder.readResult(member.id);
    if (!result)
      throw new GradingError(
        `the result of ${member.id} is missing from ${folder.root}; grade again`,
      );
    const grade = gradeOf(member, result, overrides);
    const neighbours = { previous: members[index - 1]?.id, next: members[index + 1]?.id };
    writeAtomically(
      folder.pathOf(member.id, 'index.html'),
      studentPage({ manifest, grade, result, folder, ...neighbours }),
    );
    writeAtomically(
      folder.pathOf(member.id, 'results.json'),
      json(gradescopeResults(manifest, grade, result)),
    );
    return grade;
  });

  const warnings = warningsAbout(manifest, grades, overrides);
  const write = (name: string, contents: string): void =>
    writeAtomically(join(folder.root, name), contents);
  write('grades.json', json({ version: RESULTS_VERSION, title, submissions: grades, absent }));
  write('grades.csv', canvasCsv(manifest, grades));
  write('junit.xml', junitXml(title, grades));
  write('report.css', REPORT_STYLE);
  write('report.js', REPORT_SCRIPT);
  write('index.html', classPage(manifest, grades, overrides, warnings));
  return { grades, warnings };
}

function warningsAbout(
  { shard, absent, column }: Manifest,
  grades: readonly Grade[],
  overrides: Overrides,
): string[] {
  const hasRoster = absent.length > 0 || grades.some(({ student }) => student);
  const known = new Set(grades.flatMap(namesOf));
  const strangers = shard ? [] : Object.keys(overrides.students).filter((name) => !known.has(name));
  const about = (some: readonly Grade[], text: string): string[] =>
    some.map(({ id }) => `${id} ${text}`);
  return [
    ...grades.flatMap(({ id, problem }) => (problem ? [`${id} was not graded. ${problem}`] : [])),
    ...about(hasRoster ? grades.filter(({ student }) => !student) : [], 'is not on the roster.'),
    ...about(
      handedInTwice(grades),
      'is one of several submissions of one student, so its total in grades.csv is blank.',
    ),
    ...strangers.map((name) => `The overrides name ${name}, but there is no such submission.`),
    ...(hasRoster && !/\(\d+\)$/.test(column)
      ? [
          `The roster has no assignment "${column}", so Canvas will offer to make one. The rubric's title names it.`,
        ]
      : []),
  ];
}
