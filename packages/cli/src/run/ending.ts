/** Tells the user how a run ended, and picks the exit code. */
import { constants } from 'node:os';
import {
  type Ending,
  earlyEndHint,
  explainFault,
  explainStop,
  type Machine,
} from '@millipedes/machine';
import { ExitCode } from '../exit.ts';
import { printDiagnostics, printNote } from '../messages.ts';

export type RunEnding = Ending | { readonly kind: 'interrupted'; readonly signal: NodeJS.Signals };

/** Shells add this to the number of the signal that ended a command. */
const SIGNAL_EXIT_BASE = 128;

export function exitCodeOf(ending: RunEnding): number {
  if (ending.kind === 'exit') return ending.code & 0xff;
  if (ending.kind === 'fault') return ExitCode.fault;
  if (ending.kind === 'interrupted') return SIGNAL_EXIT_BASE + constants.signals[ending.signal];
  const isLimit = ending.kind === 'step-limit' || ending.kind === 'time-limit';
  return isLimit ? ExitCode.limit : ExitCode.success;
}

/** An ordinary end needs no words. */
export function announceEnding(machine: Machine, ending: RunEnding): void {
  const { sources } = machine.program;
  const { steps } = machine.cpu;
  if (ending.kind === 'fault') printDiagnostics([explainFault(machine, ending)], sources);
  if (ending.kind === 'break') printNote('the program stopped at a `break`');
  const earlyEnd = ending.kind === 'end-of-code' && earlyEndHint(machine);
  if (earlyEnd) printNote(earlyEnd);
  if (ending.kind === 'interrupted') {
    const message = `interrupted after ${steps} instructions`;
    const place = explainStop(machine, ending.kind, message);
    printDiagnostics([{ ...place, severity: 'warning' }], sources);
  }
  if (ending.kind === 'step-limit' || ending.kind === 'time-limit') {
    const message = `stopped at the ${ending.kind.replace('-', ' ')}, after ${steps} instructions`;
    const stop = explainStop(machine, ending.kind, message);
    const help =
      stop.help ??
      'if the program should have ended by now, look for an endless loop here; `mips check` finds those that come from a spoilt register or stack';
    printDiagnostics([{ ...stop, help }], sources);
  }
}
