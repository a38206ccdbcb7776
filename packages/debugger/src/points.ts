/** Breakpoints and watchpoints, and the probes that look out for them. */
import type { Expression } from './expression.ts';
import type { History } from './history.ts';
import { orNothing } from './motion.ts';
import type { Probe } from './search.ts';
import type { Line } from './source-map.ts';

export interface Formula {
  readonly text: string;
  readonly expression: Expression;
}

interface PointBase {
  readonly id: number;
  enabled: boolean;
  condition?: Formula;
  /** It is deleted when it first stops the run. */
  readonly temporary?: boolean;
}

export interface Place extends Line {
  readonly addresses: readonly number[];
}

export interface Breakpoint extends PointBase, Place {
  readonly kind: 'breakpoint';
}

export interface Watchpoint extends PointBase, Formula {
  readonly kind: 'watchpoint';
}

export type Point = Breakpoint | Watchpoint;

/** As in gdb, a condition that cannot be worked out stops the run. */
function applies({ condition }: Point): boolean {
  return condition === undefined || orNothing(condition.expression.value) !== 0;
}

export function breakpointProbe(point: Breakpoint): Probe {
  return {
    addresses: point.addresses,
    start: () => () => (applies(point) ? { kind: 'breakpoint', point } : undefined),
  };
}

export function watchpointProbe(point: Watchpoint, { machine }: History): Probe {
  return {
    looksBack: true,
    start() {
      let after = orNothing(point.expression.value);
      let previous = machine.cpu.pc;
      return (next) => {
        const before = after;
        const address = previous;
        after = orNothing(point.expression.value);
        previous = next;
        if (Object.is(before, after) || !applies(point)) return undefined;
        return { kind: 'watchpoint', point, before, after, address };
      };
    },
  };
}

export function findingProbe(history: History): Probe {
  return {
    start() {
      let next = 0;
      return () => {
        const { sightings, step } = history;
        while (next < sightings.length && sightings[next].step < step) next++;
        const sighting = sightings.at(next);
        return sighting?.step === step ? { kind: 'finding', finding: sighting.finding } : undefined;
      };
    },
  };
}
