/** Better help for a name that the assembler did not find, when a file beside the program has it. */
import { nearest } from '@millipedes/assembler';
import { type Diagnostic, type Origin, type SourceFile, textOf, useSite } from '@millipedes/isa';
import type { Linker } from './link.ts';
import { baseName, folderOf } from './paths.ts';
import type { Survey, Surveyor } from './survey.ts';

export interface Surroundings {
  readonly surveyor: Surveyor;
  readonly linker: Linker;
  /** The files that were assembled. */
  readonly sources: ReadonlyMap<string, SourceFile>;
}

/** The errors that an unknown name draws, depending on where it stands. */
const ABOUT_A_NAME =
  /^(?:undefined-label|unknown-instruction|wrong-(?:operand|value)|directive-operands|bad-repeat-count)$/;

export function withHelpFromElsewhere(diagnostic: Diagnostic, around: Surroundings): Diagnostic {
  const { code, origin, notes = [] } = diagnostic;
  // A note with a place means that the assembler has found the name itself.
  if (!origin || !ABOUT_A_NAME.test(code) || notes.some(({ span }) => span)) return diagnostic;
  const name = textOf(around.sources, origin);
  const help =
    notIncluded(name, origin, around) ??
    (code === 'undefined-label'
      ? (notExported(name, around) ?? misspeltExport(name, around))
      : undefined);
  return help ? { ...diagnostic, help } : diagnostic;
}

function siblingsOf({ linker, surveyor }: Surroundings): Survey[] {
  return linker.siblings.flatMap((path) => surveyor.unit(path).slice(0, 1));
}

/** A macro or an `.eqv` name reaches only the files that include it. */
function notIncluded(name: string, origin: Origin, around: Surroundings): string | undefined {
  const user = useSite(origin).file;
  const top = origin.includes[0]?.file ?? user;
  if (around.surveyor.unit(top).some(({ textNames }) => textNames.has(name))) return undefined;
  const home = siblingsOf(around).find(({ textNames }) => textNames.has(name));
  if (!home) return undefined;
  const defined = `${home.path} defines \`${name}\``;
  if (home.exports.length > 0) {
    return `${defined}, but only for itself: move the definition to a file that both \`.include\``;
  }
  if (folderOf(home.path) !== folderOf(user))
    return `${defined}: \`.include\` it at the top of ${user}`;
  return `${defined}: add \`.include "${baseName(home.path)}"\` at the top of ${user}`;
}

function notExported(name: string, around: Surroundings): string | undefined {
  if (around.linker.exporters.has(name)) return undefined;
  const home = siblingsOf(around).find(
    ({ path, labels }) => !around.sources.has(path) && labels.has(name),
  );
  return home && `${home.path} defines \`${name}\`; add \`.globl ${name}\` there`;
}

/** The assembler has seen only the files that were linked, and a misspelt name links none. */
function misspeltExport(name: string, { linker, sources }: Surroundings): string | undefined {
  const meant = nearest(name, linker.exporters.keys());
  const home = meant && linker.exporters.get(meant)?.[0];
  return home && !sources.has(home) ? `did you mean \`${meant}\`, of ${home}?` : undefined;
}
