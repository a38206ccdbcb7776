/** Machine words back to text: one word for reading, or many as source that gives the same words. */
import { decode, staticTarget } from './decode.ts';
import type { Instruction } from './instruction.ts';
import { hex } from './layouts.ts';
import { OPERANDS, type OperandName, operandValue } from './operands.ts';
import { registerName } from './registers.ts';

export interface DisassemblyStyle {
  /** As in MARS's "Basic" column: numbered registers, eight-digit values and no spaces. */
  readonly basic?: boolean;
  /** The name for the target of a branch or jump. Without one, its address is shown. */
  readonly labelAt?: (address: number) => string | undefined;
}

const KERNEL_START = 0x80000000;
const LARGEST_BREAK_CODE = 0xffff;

export function disassemble(word: number, address: number, style: DisassemblyStyle = {}): string {
  const instruction = decode(word);
  if (!instruction) return style.basic ? '<INVALID>' : rawWord(word);
  const { mnemonic, syntax } = instruction;
  const target = staticTarget(instruction, word, address) ?? 0;
  const operands = syntax.slice(mnemonic.length).replace(/\w+/g, (text) => {
    const name = text as OperandName;
    return style.basic ? basicOperand(name, word, target) : operand(name, word, target, style);
  });
  return style.basic ? `${mnemonic} ${operands.replaceAll(' ', '')}` : mnemonic + operands;
}

function operand(name: OperandName, word: number, target: number, style: DisassemblyStyle): string {
  const value = operandValue(name, word);
  switch (OPERANDS[name].type) {
    case 'integer-register':
      return `$${registerName(value)}`;
    case 'coprocessor-register':
      return `$${value}`;
    case 'float-register':
    case 'double-register':
      return `$f${value}`;
    case 'branch-label':
    case 'jump-label':
      return style.labelAt?.(target) ?? hex(target);
    default:
      // An unsigned operand of any size is a mask or half an address.
      return name === 'unsigned' && value > 9 ? `0x${value.toString(16)}` : String(value);
  }
}

function basicOperand(name: OperandName, word: number, target: number): string {
  const { type } = OPERANDS[name];
  const value = operandValue(name, word);
  if (type === 'integer-register' || type === 'coprocessor-register') return `$${value}`;
  if (type === 'float-register' || type === 'double-register') return `$f${value}`;
  return hex(type === 'jump-label' ? target : value);
}

/**
 * Source, for any dialect, that assembles to `words` at `baseAddress`. Every target gets a label;
 * one outside the words is placed by an address alone. A word that no syntax gives is an `.inst`.
 */
export function disassembleProgram(words: ArrayLike<number>, baseAddress: number): string {
  const targets = new Set<number>();
  const labelAt = (address: number): string => {
    targets.add(address);
    return labelName(address);
  };
  const statements = Array.from(words, (word, index) => {
    const address = (baseAddress + 4 * index) >>> 0;
    const text = isWritable(decode(word), word)
      ? disassemble(word, address, { labelAt })
      : rawWord(word);
    return { address, line: `    ${text.padEnd(32)} # ${hex(address)}: ${hex(word)}` };
  });

  const lines = [segmentAt(baseAddress), '.globl main', 'main:'];
  for (const { address, line } of statements) {
    if (targets.delete(address)) lines.push(`${labelName(address)}:`);
    lines.push(line);
  }
  if (targets.size > 0) lines.push('', '# Targets outside these words');
  for (const address of [...targets].sort((a, b) => a - b)) {
    lines.push(segmentAt(address), `${labelName(address)}:`);
  }
  return `${lines.join('\n')}\n`;
}

/** `syscall` and `break` have room for codes that their syntax cannot give. */
function isWritable(instruction: Instruction | undefined, word: number): boolean {
  if (!instruction || (word & instruction.mask) !== instruction.bits) return false;
  return !instruction.operands.includes('code') || operandValue('code', word) <= LARGEST_BREAK_CODE;
}

function rawWord(word: number): string {
  return `.inst ${hex(word)}`;
}

function labelName(address: number): string {
  return `at_${hex(address).slice(2)}`;
}

function segmentAt(address: number): string {
  return `${address >= KERNEL_START ? '.ktext' : '.text'} ${hex(address)}`;
}
