/** `info` and its topics. */
import { DebugError, type Debugger } from '@millipedes/debugger';
import { hex, isFloatRegister, Register, registerName } from '@millipedes/isa';
import { backtrace, labelledAddress } from '@millipedes/machine';
import { type DebugCommand, expand, required } from './command.ts';
import { describeCalls, describePoint, describePresent } from './describe.ts';
import { showValue } from './values.ts';

type Topic = (target: Debugger, argument: string) => string[];

const namesOf = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => registerName(first + index));

const orElse = (lines: string[], nothing: string): string[] => (lines.length ? lines : [nothing]);

function registerLine(target: Debugger, written: string): string {
  const name = `$${written.replace(/^\$/, '')}`;
  const expression = target.compile(name);
  const location = expression.location?.();
  if (!location) throw new DebugError(`there is no register named ${name}`);
  const isReal = location.kind === 'register' && isFloatRegister(location.register);
  const value = expression.value();
  const label = isReal ? undefined : labelledAddress(target.machine.program, value >>> 0);
  const meaning = label ? `<${label}>` : showValue(target, expression, isReal ? '' : 'd');
  return `${name.padEnd(6)} ${showValue(target, expression, 'x')}  ${meaning}`;
}

const registers =
  (all: readonly string[]): Topic =>
  (target, argument) =>
    (argument ? argument.split(/[\s,]+/) : all).map((name) => registerLine(target, name));

const points: Topic = (target) =>
  orElse(target.points.map(describePoint), 'There are no breakpoints or watchpoints.');

const variables: Topic = (target, part) =>
  target.machine.program.labels
    .filter(({ segment, name }) => segment === 'data' && name.includes(part))
    .map(({ name, address }) => `${hex(address)}  ${name}`);

const functions: Topic = ({ map }, part) =>
  map.program.labels
    .filter((label) => map.functionAt(label.address) === label && label.name.includes(part))
    .map(({ name, address, origin }) => `${hex(address)}  ${name}  ${origin.file}:${origin.line}`);

const findings: Topic = ({ history }) =>
  orElse(
    history.sightings.map(
      ({ step, finding: { file, line, rule, message } }) =>
        `${file}:${line} (${rule}, step ${step}): ${message}`,
    ),
    'The run has met no convention findings.',
  );

const record: Topic = ({ history: { step, head, checkpoints } }) => [
  `At step ${step} of ${head.step}; ${head.frame} frames have been made.`,
  `${checkpoints.count} snapshots hold ${Math.ceil(checkpoints.bytes / 1024)} KB.`,
];

const TOPICS: Readonly<Record<string, Topic>> = {
  registers: registers([...namesOf(Register.zero, Register.lo), 'pc']),
  float: registers(namesOf(Register.f0, Register.flags)),
  breakpoints: points,
  watchpoints: points,
  stack: (target) => describeCalls(target, backtrace(target.machine)),
  line: describePresent,
  variables,
  functions,
  findings,
  history: record,
};
const NAMES = Object.keys(TOPICS);

export const INFO_COMMAND: DebugCommand = {
  name: 'info',
  aliases: ['i'],
  takes: 'TOPIC',
  help: 'registers, breakpoints, findings and more',
  details: [`The topics are ${NAMES.join(', ')}.`, 'info registers t0 sp    info variables player'],
  words: NAMES,
  run(session, argument) {
    const [word] = required(argument, `one of ${NAMES.join(', ')}`).split(/\s/);
    const topic = TOPICS[expand(word, NAMES, 'topic')];
    for (const line of topic(session.debugger, argument.slice(word.length).trim())) {
      session.say(line);
    }
  },
};
