/** The sizes that a source controls, and the most that one assembly may have of each. */

export const LIMITS = {
  /** Characters in one line, before or after substitution. */
  lineLength: 2_000_000,
  /** Words and signs in one written line. A picture of 512 by 256 fits twice. */
  lineTokens: 300_000,
  /** Characters in a name or a number. */
  wordLength: 1024,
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

/** Running totals. A file counts each time it is included, and text each time it is substituted. */
export const BUDGETS = {
  characters: { most: 16_000_000, of: 'characters of source' },
  lines: { most: 400_000, of: 'lines of source' },
  tokens: { most: 1_200_000, of: 'words and signs of source' },
  includes: { most: 10_000, of: 'included files' },
  rewrites: { most: 200_000, of: 'substitutions into a line' },
  macroLines: { most: 200_000, of: 'lines from macros' },
  words: { most: 1_100_000, of: 'machine instructions' },
  dataBytes: { most: 8_000_000, of: 'bytes of data' },
} as const;

export type BudgetName = keyof typeof BUDGETS;
