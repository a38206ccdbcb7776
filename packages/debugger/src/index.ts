export type { Call } from './calls.ts';
export { Debugger, type Direction, type Stride } from './debugger.ts';
export type { Expression } from './expression.ts';
export { complete, DebugError, type Motion, orNothing, type Stop } from './motion.ts';
export type { Formula, Place, Point } from './points.ts';
export { type Line, SourceMap } from './source-map.ts';
export {
  BYTES_OF,
  floatOf,
  formatValue,
  isReal,
  readText,
  readValue,
  textOf,
  type ValueType,
  wordsOf,
} from './values.ts';
export { type Variable, variableAt } from './variables.ts';
export type { Write } from './writers.ts';
