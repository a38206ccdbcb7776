/** Adds the files that export what a program leaves undefined, as a linker would. */
import type { AssembleResult } from '@millipedes/assembler';
import type { Diagnostic } from '@millipedes/isa';
import { allAlike, choose, listed, NEAREST_THE_TOP, NOT_A_COPY, prefer } from './choose.ts';
import { byCodePoint, folderOf } from './paths.ts';
import { exportsOf, labelsIn, type Surveyor } from './survey.ts';

export interface Linked {
  /** The files that were given, then the added ones in code-point order. */
  readonly paths: readonly string[];
  readonly choices: readonly string[];
  readonly errors: readonly Diagnostic[];
}

export class Linker {
  private readonly surveyor: Surveyor;
  private readonly findSiblings: () => readonly string[];
  private siblings: readonly string[] | undefined;
  private readonly exports = new Map<string, ReadonlySet<string>>();

  /** Siblings are not looked for until a symbol is missing. */
  constructor(surveyor: Surveyor, findSiblings: () => readonly string[]) {
    this.surveyor = surveyor;
    this.findSiblings = findSiblings;
  }

  /** `needs` tells what one file, assembled alone, leaves undefined. */
  link(
    given: readonly string[],
    missing: readonly string[],
    needs: (path: string) => readonly string[],
  ): Linked {
    const paths = [...given];
    const choices: string[] = [];
    const errors = new Map<string, Diagnostic>();
    const wanted = new Set(missing);
    for (const name of wanted) {
      if (paths.some((path) => this.exportsOf(path).has(name))) continue;
      const exporters = this.unused(paths).filter((path) => this.exportsOf(path).has(name));
      if (exporters.length === 0) continue;
      const chosen = this.chooseAmong(exporters, paths);
      if ('tied' in chosen) {
        errors.set(chosen.tied.join(), severalExporters(name, chosen.tied));
        continue;
      }
      const { path, reason } = chosen;
      const others = listed(exporters.filter((other) => other !== path));
      if (reason) choices.push(`taking \`${name}\` from ${path}, not ${others}: ${reason}`);
      paths.push(path);
      for (const next of needs(path)) wanted.add(next);
    }
    const added = paths.slice(given.length).sort(byCodePoint);
    return { paths: [...given, ...added], choices, errors: [...errors.values()] };
  }

  /** Where an undefined label stands unexported in a file that was left out, says so. */
  explain({ diagnostics, sources, units }: AssembleResult): Diagnostic[] {
    const missing = new Set(units.flatMap((unit) => unit.undefinedSymbols));
    if (missing.size === 0) return diagnostics;
    const homes = new Map<string, string>();
    for (const path of this.unused(units.map((unit) => unit.path))) {
      for (const label of labelsIn(this.surveyor.unit(path))) {
        if (missing.has(label) && !homes.has(label)) homes.set(label, path);
      }
    }
    return diagnostics.map((diagnostic) => {
      if (diagnostic.code !== 'undefined-label' || !diagnostic.origin) return diagnostic;
      const { file, line, column, length } = diagnostic.origin;
      const name = sources.get(file)?.lines[line - 1]?.slice(column - 1, column - 1 + length) ?? '';
      const home = homes.get(name);
      if (!home || this.exportsOf(home).has(name)) return diagnostic;
      return { ...diagnostic, help: `${home} defines \`${name}\`; add \`.globl ${name}\` there` };
    });
  }

  private chooseAmong(exporters: string[], linked: string[]): ReturnType<typeof choose> {
    const taken = new Set(linked.flatMap((path) => [...this.exportsOf(path)]));
    const tops = this.surveyor.topFiles(exporters);
    return choose(tops.length > 0 ? tops : exporters, [
      prefer('the others would define a global label twice', (path) =>
        [...this.exportsOf(path)].every((name) => !taken.has(name)),
      ),
      NOT_A_COPY,
      prefer('it lies beside the first file', (path) => folderOf(path) === folderOf(linked[0])),
      NEAREST_THE_TOP,
      allAlike(this.surveyor),
    ]);
  }

  private unused(linked: readonly string[]): string[] {
    this.siblings ??= this.findSiblings();
    const used = new Set(linked.flatMap((path) => this.surveyor.unit(path).map((s) => s.path)));
    return this.siblings.filter((path) => !used.has(path));
  }

  private exportsOf(path: string): ReadonlySet<string> {
    const names = this.exports.get(path) ?? new Set(exportsOf(this.surveyor.unit(path)));
    this.exports.set(path, names);
    return names;
  }
}

function severalExporters(name: string, paths: readonly string[]): Diagnostic {
  return {
    severity: 'error',
    code: 'several-exporters',
    message: `several files export \`${name}\`: ${listed(paths)}`,
    help: 'name the one to use after the main file, or remove the others',
  };
}
