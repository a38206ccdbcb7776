import { expect, test } from 'vitest';
import { parseCanvasName, withoutResubmissionSuffix } from './canvas-names.ts';

// biome-ignore format: a table
test.each([
  ['student01_1001_5_a_proj2.zip', { student: 'student01', late: false, userId: '1001', fileName: 'a_proj2.zip' }],
  ['student01_LATE_1001_5_a.zip', { student: 'student01', late: true, userId: '1001' }],
  ['étu_diant_late_1001_5_1_2_a.zip', { student: 'étu_diant', late: true, fileName: '1_2_a.zip' }],
  ['1001_5_a.zip', { student: '', userId: '1001', attachment: 5 }],
  ['student01_1001_link.html', { userId: '1001', fileName: 'link.html' }],
])('%s', (name, parts) => {
  expect(parseCanvasName(name)).toMatchObject(parts);
});

test("a student's own name for a file is no Canvas name", () => {
  expect(parseCanvasName('student01_proj2.zip')).toBeUndefined();
});

test.each(['a-1.zip', 'a-12.zip', 'a-0f8fad5b-d9cb-469f-a165-70867728950e.zip'])(
  '%s is a.zip again',
  (name) => {
    expect(withoutResubmissionSuffix(name)).toBe('a.zip');
  },
);
