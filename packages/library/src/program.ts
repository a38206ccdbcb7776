/** A project behind the public `Program`. */
import {
  DIALECT_NAMES,
  findLabel,
  type Diagnostic as InnerDiagnostic,
  type SourceFile,
  useSite,
} from '@millipedes/isa';
import { buildProject, formatDiagnostic, type Project, type SourceSet } from '@millipedes/project';
import { MipsError } from './error.ts';
import { checkChoice } from './given.ts';
import type { AssembleOptions, Diagnostic, Dialect, Program } from './types.ts';

export function publicDiagnostic(
  diagnostic: InnerDiagnostic,
  sources: ReadonlyMap<string, SourceFile>,
): Diagnostic {
  const { severity, code, message, origin } = diagnostic;
  const site = origin && useSite(origin);
  const place = site && { file: site.file, line: site.line, column: site.column };
  return { severity, code, message, ...place, text: formatDiagnostic(diagnostic, sources) };
}

export class AssembledProgram implements Program {
  readonly dialect: Dialect;
  readonly words: readonly number[];
  readonly warnings: readonly Diagnostic[];
  readonly #project: Project;

  constructor(files: SourceSet, options: AssembleOptions) {
    checkChoice('dialect', options.dialect, DIALECT_NAMES);
    checkChoice('start', options.start, ['main', 'first']);
    checkChoice('display', options.display, ['led', 'bitmap', 'none']);
    const mainIsOptional = options.start === undefined;
    const { project, diagnostics, sources } = buildProject(files, { ...options, mainIsOptional });
    this.warnings = diagnostics.map((diagnostic) => publicDiagnostic(diagnostic, sources));
    if (!project) throw new MipsError(this.warnings);
    this.#project = project;
    this.dialect = project.program.dialect.name;
    this.words = project.program.text.map(({ word }) => word >>> 0);
  }

  static projectOf(program: Program): Project {
    if (program instanceof AssembledProgram) return program.#project;
    throw new TypeError('Expected a program from assemble() or await load()');
  }

  addressOf(label: string): number {
    const found = findLabel(this.#project.program, label);
    if (found) return found.address;
    throw new RangeError(`The program has no label \`${label}\``);
  }
}
