/** The run-time half of the checker on its own, for a debugger or a page that owns the machine. */
import type { Machine } from '@millipedes/machine';
import type { Finding, RunCheckerOptions } from '../api.ts';
import { Flow } from '../code/flow.ts';
import { structureOf } from '../code/structure.ts';
import { Policy } from '../policy/policy.ts';
import { type Tracker, type TrackerSnapshot, trackerFor } from './tracker.ts';

export interface RunCheckerSnapshot {
  readonly tracker: TrackerSnapshot | undefined;
  readonly findings: readonly Finding[];
}

/** Make it before the machine's first instruction. A snapshot suits only the checker that took it. */
export class RunChecker {
  /** In the order in which the run met them. The list is replaced, never changed. */
  findings: readonly Finding[] = [];
  private readonly tracker: Tracker | undefined;

  constructor(machine: Machine, options: RunCheckerOptions = {}) {
    const { program } = machine;
    const structure = structureOf(program, machine.options.start ?? program.layout.text.first);
    const policy = new Policy(structure, options);
    this.tracker = trackerFor(machine, structure, new Flow(structure), (faults) => {
      const known = new Set(this.findings.map(identityOf));
      const added = policy.findingsFrom(faults).filter((each) => !known.has(identityOf(each)));
      this.findings = [...this.findings, ...added];
      for (const finding of added) options.onFinding?.(finding);
    });
  }

  /** To be called before every instruction. A second call for the same one does nothing. */
  observe(address: number, word: number): undefined {
    this.tracker?.observe(address, word);
  }

  snapshot(): RunCheckerSnapshot {
    return { tracker: this.tracker?.snapshot(), findings: this.findings };
  }

  restore({ tracker, findings }: RunCheckerSnapshot): void {
    if (tracker) this.tracker?.restore(tracker);
    this.findings = findings;
  }
}

const identityOf = ({ rule, register, address }: Finding): string =>
  [rule, register, address].join();
