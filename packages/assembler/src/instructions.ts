/** An instruction in the first pass: it gets its form, and so its size and address. */
import type { Form } from '@millipedes/isa';
import { constantLoad, noFormFits, pseudoRefused } from './explain/operands.ts';
import { at, type Line } from './line.ts';
import { matchForm, slotTokens } from './match.ts';
import type { Token } from './tokens.ts';
import type { Unit } from './unit.ts';

const FLOAT_FLAGS = 8;

export function placeInstruction(unit: Unit, line: Line, mnemonic: Token): void {
  const { instructions, reporter, allowsPseudo } = unit.context;
  const forms = instructions.formsOf(mnemonic.image.toLowerCase());
  const tokens = slotTokens(line.statement);
  const form = matchForm(forms, line.statement, tokens);
  if (!form) {
    if (reporter.wantsErrors) reporter.error(...noFormFits(unit, line, forms));
    return;
  }
  if (form.pseudo && !allowsPseudo) reporter.error(at(line), pseudoRefused(form));
  checkNumbers(unit, line, form, tokens);

  const label = tokens[form.slots.findIndex(({ kind }) => kind === 'label')];
  const reference = label && { name: unit.scope.qualify(label.image), place: at(line, label) };
  const steps = instructions.stepsOf(form);
  const values = tokens.map(({ value }) => value);
  reporter.spend('words', steps.length, at(line));
  unit.instructions.push({ line, address: unit.address, form, steps, values, reference });
  unit.address += 4 * steps.length;
}

function checkNumbers(unit: Unit, line: Line, form: Form, tokens: readonly Token[]): void {
  const { reporter, dialect, layout } = unit.context;
  form.slots.forEach(({ name }, index) => {
    const token = tokens[index];
    if ((name === 'flag' || name === 'setflag') && token.value >= FLOAT_FLAGS) {
      const used = token.value % FLOAT_FLAGS;
      const message = `the float flags are 0 to 7, so flag ${token.value} becomes flag ${used}`;
      reporter.warn(at(line, token), { code: 'truncated-flag', message });
    }
  });
  if (dialect.refusesConstantLoads && !layout.compact && loadsFromConstant(form, tokens)) {
    reporter.error(at(line, tokens[1]), constantLoad(line.statement, tokens));
  }
}

/** `lw t0, 10`, which is nearly always a mistaken `li`. */
function loadsFromConstant({ mnemonic, shapes }: Form, [, address]: readonly Token[]): boolean {
  if (shapes[1] !== 'number' || !/^l(?:w|[hb]u?)$/.test(mnemonic)) return false;
  const { value } = address;
  return (value >= 0 && value <= 0x7fff) || (value >= 0x10000 && value <= 0x0fffffff);
}
