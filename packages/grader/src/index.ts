export { type GradeOptions, gradeClass, type Progress } from './batch/grade-class.ts';
export { mergeShards } from './batch/merge.ts';
export { GradingError } from './grading-error.ts';
export type { ClassReport } from './reports/write.ts';
export type { Shard } from './results.ts';
