/** Runs a program under the tracker: once as told, or as a game that is played until time is up. */
import type { Diagnostic } from '@millipedes/isa';
import {
  DEFAULT_FRAMES,
  type Ending,
  explainFault,
  type InputSource,
  Machine,
  runToEnd,
} from '@millipedes/machine';
import type { CheckedProject, CheckOptions } from '../api.ts';
import type { Flow } from '../code/flow.ts';
import type { Structure } from '../code/structure.ts';
import type { Fault } from '../fault.ts';
import { keysWorthTrying, Player } from './player.ts';
import { trackerFor } from './tracker.ts';

/** Where the runs of a check are stopped, if no other limit is given. */
export const DEFAULT_CHECK_STEPS = 20_000_000;
/** How often a game that ends early is started, each time without the keys that may have quit it. */
const MAX_GAMES = 4;

export class Runs {
  readonly faults: Fault[] = [];
  /** 1 for each step that has run. */
  readonly ran: Uint8Array;
  steps = 0;
  frames = 0;
  ending: Ending = { kind: 'end-of-code' };
  fault: Diagnostic | undefined;

  constructor(
    private readonly project: CheckedProject,
    private readonly structure: Structure,
    private readonly flow: Flow,
    private readonly options: CheckOptions,
  ) {
    this.ran = new Uint8Array(structure.steps.all.length);
    if (options.input) this.run(options.input);
    else this.play();
  }

  private play(): void {
    let keys = keysWorthTrying(this.project, this.structure.steps.all);
    for (let game = 0; game < MAX_GAMES; game++) {
      const player = new Player(keys, (this.options.seed ?? 0) + game);
      const machine = this.run((frame) => player.inputAt(frame));
      const hasEnded = this.ending.kind === 'exit' || this.ending.kind === 'end-of-code';
      if (!hasEnded || !machine.usesDevices || this.framesLeft <= 0) return;
      keys = player.keysNotEnding(machine.frame + 1);
    }
  }

  private get framesLeft(): number {
    return (this.options.frames ?? DEFAULT_FRAMES) - this.frames;
  }

  private run(input: InputSource): Machine {
    const { program, start, display } = this.project;
    const { seed, stdin, files, frames, timeIsUp, readInput } = this.options;
    const machine = new Machine(program, {
      start,
      display,
      seed,
      input,
      stdin,
      files,
      engine: 'interpreter',
    });
    const tracker = trackerFor(machine, this.structure, this.flow);
    machine.cpu.observer = tracker?.observe;

    // Whoever asks for a number of frames gets them, however many instructions they take.
    const maxSteps =
      this.options.maxSteps ?? (frames ? Number.POSITIVE_INFINITY : DEFAULT_CHECK_STEPS);
    const isFirst = this.steps === 0;
    this.ending = runToEnd(machine, {
      frames: isFirst ? frames : this.framesLeft,
      maxSteps: maxSteps - this.steps,
      timeIsUp,
      readInput,
    });
    this.fault = this.ending.kind === 'fault' ? explainFault(machine, this.ending) : undefined;
    this.steps += machine.cpu.steps;
    if (machine.usesDevices) this.frames += machine.frame;
    for (const fault of tracker?.faults.all ?? []) this.faults.push(fault);
    tracker?.ran.forEach((ran, index) => {
      this.ran[index] |= ran;
    });
    return machine;
  }
}
