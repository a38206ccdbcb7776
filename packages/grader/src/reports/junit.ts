/** JUnit XML: a suite for each submission, a case for each item. An item for review is skipped. */
import type { Grade, ItemGrade } from '../grades.ts';
import { type Markup, markup } from './markup.ts';

export function junitXml(title: string, grades: readonly Grade[]): string {
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${title}" ${counts(grades.flatMap(({ items }) => items))}>
${grades.map(suite)}</testsuites>
`.source;
}

function counts(items: readonly ItemGrade[]): Markup {
  const count = (...statuses: string[]): number =>
    items.filter(({ status }) => statuses.includes(status)).length;
  return markup`tests="${items.length}" failures="${count('fail', 'partial')}" errors="0" skipped="${count('review')}"`;
}

function suite({ id, items }: Grade): Markup {
  return markup`  <testsuite name="${id}" ${counts(items)}>
${items.map((item) => testCase(id, item))}  </testsuite>
`;
}

function testCase(owner: string, { id, status, score, maxScore, summary }: ItemGrade): Markup {
  const outcome = {
    pass: markup`<system-out>${summary}</system-out>`,
    review: markup`<skipped message="${summary}"/>`,
    partial: markup`<failure type="partial" message="${summary}"/>`,
    fail: markup`<failure type="fail" message="${summary}"/>`,
  }[status];
  return markup`    <testcase classname="${owner}" name="${id}">
      <properties><property name="score" value="${score}"/><property name="maxScore" value="${maxScore}"/></properties>
      ${outcome}
    </testcase>
`;
}
