/** Chooses the form that an instruction's operands fit. */
import type { Form, Slot } from '@millipedes/isa';
import type { Statement } from './line-cache.ts';
import type { Token } from './tokens.ts';

/** The registers, numbers and labels among the operands: one for each slot of a form that fits. */
export function slotTokens({ tokens, label }: Statement): Token[] {
  const found: Token[] = [];
  for (let index = label ? 3 : 1; index < tokens.length; index++) {
    const { kind } = tokens[index];
    if (kind !== '(' && kind !== ')' && kind !== '+') found.push(tokens[index]);
  }
  return found;
}

export function hasShapes(form: Form, { shapes }: Statement): boolean {
  return (
    form.shapes.length === shapes.length &&
    form.shapes.every((shape, index) => shape === shapes[index])
  );
}

export function inSlotRange({ range }: Slot, { value }: Token): boolean {
  return !range || (value >= range.min && value <= range.max);
}

/** The first form that fits. A number is judged by its value, never by its spelling. */
export function matchForm(
  forms: readonly Form[],
  statement: Statement,
  tokens: readonly Token[] = slotTokens(statement),
): Form | undefined {
  return forms.find(
    (form) =>
      hasShapes(form, statement) &&
      form.slots.every((slot, index) => inSlotRange(slot, tokens[index])),
  );
}
