/** Memory as the page shows it: variables by label, a stretch from an address, and the stack. */
import {
  BYTES_OF,
  type Debugger,
  orNothing,
  readValue,
  textOf,
  type ValueType,
  type Variable,
  variableAt,
} from '@millipedes/debugger';
import { hex, type Label, Register } from '@millipedes/isa';
import { isLocalLabel, labelledAddress } from '@millipedes/machine';
import type { Cell, MemoryWishes } from '../protocol.ts';
import { type Radix, showValue } from '../show-value.ts';

const MAX_LABELS_WEIGHED = 1000;
const MAX_VARIABLES = 200;
const PREVIEWED_ELEMENTS = 12;
const DUMPED_CELLS = 256;
const MAX_STACK_WORDS = 64;

const isBulky = ({ type, length }: Variable): boolean => type === 'text' || length > 1;

export class MemoryView {
  readonly radix: Radix;
  private readonly search: string;
  private readonly variables: readonly Variable[];

  constructor(
    private readonly target: Debugger,
    { search, radix }: MemoryWishes,
  ) {
    this.search = search.trim();
    this.radix = radix;
    const { program } = target.machine;
    // A macro's label, or one with nothing of its own such as an array's end, has to be asked for.
    const isListed = (label: Label, index: number): boolean =>
      label.name === this.search ||
      (label.name.includes(this.search) &&
        (this.search !== '' || !isLocalLabel(label)) &&
        program.labels[index + 1]?.address !== label.address);
    this.variables = program.labels
      .filter((label, index) => label.segment === 'data' && isListed(label, index))
      .slice(0, MAX_LABELS_WEIGHED)
      .map((label) => variableAt(target.map, label))
      // Scores and places come before a kit's fonts and sprites.
      .sort((one, other) => Number(isBulky(one)) - Number(isBulky(other)))
      .slice(0, MAX_VARIABLES);
  }

  variableCells(): Cell[] {
    return this.variables.map((variable) => ({
      name: variable.label.name,
      address: variable.label.address,
      text: orNothing(() => this.preview(variable)) ?? '',
    }));
  }

  /** Empty unless the search is a whole label or some other address. */
  dump(): Cell[] {
    const named = this.variables.find(({ label }) => label.name === this.search);
    if (named) {
      const { label, type, length } = named;
      const nameOf = (_address: number, index: number): string => `${label.name}[${index}]`;
      return this.cells(label.address, Math.min(length, DUMPED_CELLS), type, nameOf);
    }
    const address = orNothing(() => this.target.compile(this.search, 'address').value());
    return address === undefined ? [] : this.cells((address & ~3) >>> 0, DUMPED_CELLS, 'word');
  }

  /** From the stack pointer up to where it began. */
  stack(): Cell[] {
    const { cpu, program } = this.target.machine;
    const top = (cpu.registers[Register.sp] & ~3) >>> 0;
    const words = Math.max((program.layout.stackPointer - top) / 4, 0);
    return this.cells(top, Math.min(words, MAX_STACK_WORDS), 'word').map((cell) => {
      const label = this.placeOf(readValue(cpu, cell.address, 'word'));
      return label ? { ...cell, text: `${cell.text} ${label}` } : cell;
    });
  }

  /** The value of a name in the source. A number is given in both forms. */
  describe(name: string, near: number): string | undefined {
    return orNothing(() => {
      const expression = this.target.compile(name, 'contents', near);
      const { type, length = 1 } = expression;
      const label = this.target.map.labelNamed(name, near);
      if (label && length > 1) return this.preview({ label, type, length });
      const value = expression.value();
      const forms = [showValue(value, 'decimal', type), showValue(value, 'hex', type)];
      if (label?.segment === 'text') return forms[1];
      return [...new Set(forms), this.placeOf(value) ?? []].flat().join('  ');
    });
  }

  private placeOf(value: number): string | undefined {
    const { map } = this.target;
    const caller = map.lineAt(value >>> 0) && map.functionAt(value >>> 0)?.name;
    return caller ? `in ${caller}` : labelledAddress(map.program, value >>> 0);
  }

  private preview(variable: Variable): string {
    const { label, type, length } = variable;
    const { cpu } = this.target.machine;
    if (type === 'text') return JSON.stringify(textOf(cpu, label.address, length));
    const shown = this.cells(label.address, Math.min(length, PREVIEWED_ELEMENTS), type);
    return shown.map(({ text }) => text).join(' ') + (length > shown.length ? ' …' : '');
  }

  private cells(
    start: number,
    length: number,
    type: ValueType,
    nameOf = (address: number, _index: number): string => `*${hex(address)}`,
  ): Cell[] {
    return Array.from({ length }, (_, index) => {
      const address = start + index * BYTES_OF[type];
      const value = orNothing(() => readValue(this.target.machine.cpu, address, type));
      if (value === undefined) return [];
      return [{ name: nameOf(address, index), address, text: showValue(value, this.radix, type) }];
    }).flat();
  }
}
