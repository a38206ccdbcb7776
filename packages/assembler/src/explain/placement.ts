/** Instructions that cannot be where they are, or cannot reach their label from there. */
import { hex, isTextAddress, type MemoryLayout } from '@millipedes/isa';
import type { Problem } from '../reporter.ts';
import type { Reference } from '../symbols.ts';
import { quote } from './wording.ts';

export function outsideText(address: number, { text }: MemoryLayout): Problem {
  const reason = address % 4 === 0 ? 'outside the text segments' : 'not a multiple of 4';
  return {
    code: 'bad-text-address',
    message: `this instruction would be at ${hex(address)}, which is ${reason}`,
    help: `\`.text\` goes from ${hex(text.first)} to ${hex(text.last)}`,
  };
}

export function branchTooFar(label: Reference, target: number, layout: MemoryLayout): Problem {
  return {
    code: 'branch-too-far',
    message: `${nameOf(label)} is out of range, more than 32767 instructions away, so this branch works only in a simulator`,
    help: inDataHelp(target, layout) ?? 'branch on the opposite condition over a `j` to the label',
  };
}

export function jumpTooFar(label: Reference, target: number, layout: MemoryLayout): Problem {
  return {
    code: 'jump-too-far',
    message: isTextAddress(layout, target)
      ? `${nameOf(label)} is at ${hex(target)}, outside the 256 MB that this jump can reach`
      : `${nameOf(label)} names data, at ${hex(target)}, which is out of range for a jump`,
    help:
      inDataHelp(target, layout) ??
      'put the address in a register with `la`, then use `jr` or `jalr`',
  };
}

function nameOf({ name, place }: Reference): string {
  return quote(place.first?.image ?? name);
}

function inDataHelp(target: number, layout: MemoryLayout): string | undefined {
  if (isTextAddress(layout, target)) return undefined;
  return 'the label is in `.data`: if code follows it, add `.text` above it';
}
