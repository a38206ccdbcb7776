/** Picks a function's name where several labels stand at its address. */
import type { Label, Program } from '@millipedes/isa';
import type { Step, Steps } from './steps.ts';

export class Namer {
  private readonly labels = new Map<number, Label[]>();
  /** The word that ends the first call of each step, as written. */
  private readonly calledAs = new Map<Step, string | undefined>();

  constructor(program: Program, steps: Steps) {
    for (const label of program.labels.filter(({ segment }) => segment === 'text')) {
      const others = this.labels.get(label.address);
      if (others) others.push(label);
      else this.labels.set(label.address, [label]);
    }
    for (const { kind, target, origin } of steps.all) {
      if (kind !== 'call' || !target || this.calledAs.has(target)) continue;
      const line = program.sources.get(origin.file)?.lines[origin.line - 1] ?? '';
      this.calledAs.set(
        target,
        line
          .split('#')[0]
          .match(/[\w.$]+/g)
          ?.at(-1),
      );
    }
  }

  /** The label by which it is called; failing that `main`, an exported label, or the first. */
  labelOf(entry: Step): Label | undefined {
    const labels = this.labels.get(entry.address) ?? [];
    return (
      labels.find(({ name }) => name === this.calledAs.get(entry)) ??
      labels.find(({ name }) => name === 'main') ??
      labels.find(({ global }) => global) ??
      labels[0]
    );
  }
}
