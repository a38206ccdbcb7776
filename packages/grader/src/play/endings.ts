/** How a run ended, in words and as evidence. */
import { explainFault, explainStop } from '@millipedes/machine';
import { formatDiagnostic } from '@millipedes/project';
import { MAX_OUTPUT_LENGTH } from '../limits.ts';
import { type Evidence, fail, type Replay, textEvidence, type Verdict } from '../verdict.ts';
import { clip } from './camera.ts';
import type { Stage } from './stage.ts';

const FRAMES_BEFORE_END = 90;

/** Completes "The program ". */
export function describeEnding({ halted, machine, outputOverflowed }: Stage): string {
  switch (halted?.kind) {
    case 'exit':
      return `ends by syscall ${halted.syscall}${halted.code === 0 ? '' : ` with code ${halted.code}`}`;
    case 'end-of-code':
      return 'runs off the end of its code';
    case 'break':
      return 'stops at a `break`';
    case 'fault':
      return `crashes (${explainFault(machine, halted).message})`;
    default:
      return outputOverflowed
        ? `prints more than the limit of ${MAX_OUTPUT_LENGTH} characters`
        : `is still running at the rubric's limit, after ${machine.cpu.steps} instructions`;
  }
}

/** The line at which the program crashed, or at which it is still running. */
export function whereItStopped({ halted, machine }: Stage, replay?: Replay): Evidence[] {
  if (halted && halted.kind !== 'fault') return [];
  const diagnostic = halted
    ? explainFault(machine, halted)
    : explainStop(machine, 'still-running', 'the program was here when it was stopped');
  const text = formatDiagnostic(diagnostic, machine.program.sources);
  return [textEvidence(halted ? 'The crash' : 'Where it was', text, replay)];
}

/** The end of the present run, with its last moments if there is a display. */
export function endingEvidence(stage: Stage): Evidence[] {
  const place = whereItStopped(stage, stage.replay());
  if (!stage.machine.display || !stage.machine.usesDevices) return place;
  return [clip(stage, 'The last moments', undefined, stage.frame - FRAMES_BEFORE_END), ...place];
}

/** For a check whose run was cut short by a crash. */
export function crashVerdict(stage: Stage): Verdict | undefined {
  if (!stage.hasCrashed) return undefined;
  const summary = `The program ${describeEnding(stage)} in frame ${stage.frame + 1}.`;
  return fail(summary, ...endingEvidence(stage));
}
