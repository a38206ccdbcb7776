/** The sizes that a source controls, and the most that one assembly may have of each. */

export const LIMITS = {
  /** Characters in one line, before or after substitution. */
  lineLength: 2_000_000,
  /** Characters that substitution may add to a short line. */
  lineGrowth: 65_536,
  /** How many times longer substitution may make a long line. */
  lineGrowthFactor: 16,
  includeDepth: 64,
  macroDepth: 64,
  /** `.eqv` names that stand for one another in a chain. */
  eqvDepth: 256,
  /** Errors that are listed, and warnings likewise. */
  diagnostics: 100,
} as const;

/** Running totals. A file counts each time it is included, and a line each time it is rewritten. */
export const BUDGETS = {
  characters: { most: 32_000_000, of: 'characters of source' },
  lines: { most: 1_000_000, of: 'lines of source' },
  tokens: { most: 3_000_000, of: 'words and signs of source' },
  includes: { most: 10_000, of: 'included files' },
  macroLines: { most: 400_000, of: 'lines from macros' },
  words: { most: 1_100_000, of: 'machine instructions' },
  dataBytes: { most: 16_000_000, of: 'bytes of data' },
} as const;

export type BudgetName = keyof typeof BUDGETS;
