/** What the spelling of a program says about its dialect. */
import { INTEGER_REGISTER_NAMES } from '@millipedes/isa';
import { captures, countOf, defines, type Survey } from './survey.ts';

const REGISTER = `${INTEGER_REGISTER_NAMES.join('|')}|f[12]?\\d|f3[01]`;
const BARE_REGISTER = new RegExp(`(?<![^\\s,(])(${REGISTER})(?![^\\s,)])`, 'g');
const STACK_INSTRUCTION = /(?:^|:)[ \t\xa0]*(push|pop)(?=[\s,])/gim;
const BINARY_NUMBER = /(?<![^\s,(:+-])(0b[01]+)\b/gi;
/** With this many `$` for each register that lacks one, it was forgotten. */
const DOLLARS_PER_SLIP = 4;

export interface ForkSyntax {
  /** Completes "the program ". */
  readonly reason: string;
  /** Most registers have their `$`, so this may be a slip in a stock program. */
  readonly doubtful: boolean;
  /** Nearly all have it, so the user has to hear of this whatever else decides. */
  readonly isSlip?: boolean;
}

/** Finds something that only the Pittsburgh fork takes. */
export function forkSyntax(files: readonly Survey[]): ForkSyntax | undefined {
  const all = (pattern: RegExp): string[] => files.flatMap(({ code }) => captures(code, pattern));
  const [registers, stack, binary] = [BARE_REGISTER, STACK_INSTRUCTION, BINARY_NUMBER].map(all);
  if (registers.length + stack.length + binary.length === 0) return undefined;

  // A stock program may well have a string named `s1`, or a macro named `push`.
  const isOwn = (name: string): boolean =>
    defines(files, name) ||
    files.some(({ textNames, exports }) => textNames.has(name) || exports.includes(name));
  const own = new Set([...new Set([...registers, ...stack])].filter(isOwn));
  const isForks = (name: string): boolean => !own.has(name);
  const bare = registers.filter(isForks);
  const dollars = files.reduce((sum, { code }) => sum + countOf(code, /\$/g), 0);
  const doubtful = dollars > bare.length;
  if (bare.length > 0 && bare.length * DOLLARS_PER_SLIP <= dollars) {
    const others = bare.length > 1 ? ` (and ${bare.length - 1} more like it)` : '';
    const reason = `writes \`${bare[0]}\` without \`$\` at ${placeOf(bare[0], files)}${others}, which stock MARS would refuse`;
    return { reason, doubtful, isSlip: true };
  }
  if (bare.length > 0) return { reason: 'writes registers without `$`', doubtful };
  const word = stack.find(isForks) ?? binary[0];
  return word ? { reason: `uses \`${word}\``, doubtful } : undefined;
}

function placeOf(register: string, files: readonly Survey[]): string | undefined {
  for (const { path, code } of files) {
    for (const { 0: name, index } of code.matchAll(BARE_REGISTER)) {
      if (name === register) return `${path}:${code.slice(0, index).split(/\r\n?|\n/).length}`;
    }
  }
  return undefined;
}

/** Courses for the enhanced display lay out its registers as data. */
export function laysOutDevices(files: readonly Survey[]): boolean {
  return files.some(({ code }) => /\.data[\s,]+0xffff0000/i.test(code));
}
