/** Words that cannot be names, and names that were meant to be something else. */
import { type Dialect, INTEGER_REGISTER_NAMES, registerNumber } from '@millipedes/isa';
import { DIRECTIVE_NAMES } from '../directive-names.ts';
import { spanOf } from '../line.ts';
import type { Problem } from '../reporter.ts';
import type { Token } from '../tokens.ts';
import type { Unit } from '../unit.ts';
import { didYouMean, kindName, quote } from './wording.ts';

export type Advice = Pick<Problem, 'help' | 'notes'>;

/** `role` is what the token was to name, such as "a macro". */
export function reservedName(token: Token, role: string, dialect: Dialect): Problem {
  const { kind, image } = token;
  const message = `${quote(image)} is ${kindName(token)}, so it cannot name ${role}`;
  const isBareRegister = (kind === 'register' || kind === 'float') && image[0] !== '$';
  const isForkOnly = isBareRegister || /^(?:push|pop)$/i.test(image);
  let help = 'choose another name';
  if (isForkOnly) help += `; it is reserved in ${dialect.name}, but not with \`--dialect mars\``;
  if (kind === 'integer')
    help = 'a name starts with a letter or `_`, and must not be an `.eqv` too';
  return { code: 'reserved-name', message, help };
}

/** For a name that stands where a register should. */
export function registerAdvice({ image }: Token, dialect: Dialect): string | undefined {
  const lower = image.toLowerCase();
  const bare = lower.replace(/^\$/, '');
  if (bare === 'hi' || bare === 'lo') return `read it with \`mf${bare}\`, as in \`mf${bare} $t0\``;
  if (bare === 'pc')
    return 'no instruction names the program counter; `la` gives the address of a label';
  if (bare === 's8') return 'that register is called `$fp` here';
  if (/^(?:[rx]|\$r)\d+$/.test(lower)) {
    return 'that is how ARM or RISC-V names a register; MIPS has `$t0`, `$a0`, `$8` and so on';
  }
  if (bare !== 'flags' && registerNumber(`$${bare}`) !== undefined) {
    if (image !== lower) return `registers are written in lower case: ${quote(`$${bare}`)}`;
    const allowed = dialect.fork ? '' : ', or pass `--dialect pitt-2021`, which needs no `$`';
    return `write ${quote(`$${bare}`)}${allowed}`;
  }
  const family = /^([vatskf]?)\d+$/.exec(bare)?.[1];
  if (family !== undefined) {
    const last = { v: 1, a: 3, t: 9, s: 7, k: 1 }[family] ?? 31;
    return `these registers go from \`$${family}0\` to \`$${family}${last}\``;
  }
  if (/^[vatsk]o$/.test(bare))
    return `that is a letter O, where ${quote(`$${bare[0]}0`)} has a zero`;
  if (image === '$' || image === '$f')
    return `the rest of its name is missing, as in ${quote(`$${bare || 't'}0`)}`;
  if (image[0] !== '$' && !dialect.fork) return undefined;
  const names = INTEGER_REGISTER_NAMES.map((name) => (image[0] === '$' ? `$${name}` : name));
  return didYouMean(image, names);
}

/** For a name that stands where a number should. */
export function constantAdvice({ equivalences }: Unit, { image }: Token): Advice | undefined {
  const later = equivalences.definitions.get(image);
  if (later) {
    return {
      notes: [{ message: `${quote(image)} is defined only later`, span: spanOf(later.place) }],
      help: 'move the `.eqv`, or the `.include` that brings it, above its first use',
    };
  }
  const help = didYouMean(image, equivalences.definitions.keys());
  return help ? { help } : undefined;
}

export function missingDotHelp(name: string): string | undefined {
  const dotted = DIRECTIVE_NAMES.find((directive) => directive === `.${name.toLowerCase()}`);
  return dotted && `a directive starts with a dot: ${quote(dotted)}`;
}

/** Whether the name is a label of this unit, or a global one so far. */
export function isLabel({ outline, scope }: Unit, name: string): boolean {
  return outline.labels.has(name) || scope.globals.has(name);
}
