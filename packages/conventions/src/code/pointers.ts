/** Addresses of code that a program keeps as data: jump tables, and pointers to functions. */
import { DATA_PAGE_BYTES, operandValue, type Program, Register } from '@millipedes/isa';
import { immediateOf, type Step, type Steps, successors } from './steps.ts';

/** How many instructions may take part in working out the address of a `jr`. */
const MAX_SOURCES = 16;
/** How many words in a row of a table may be something other than an address of code. */
const MAX_TABLE_GAP = 8;
/** How many instructions are searched for the ones that wrote a register. */
const WRITER_REACH = 128;

export class CodePointers {
  /** The labelled step that each word of data points to, by the word's address. */
  private readonly inData = new Map<number, Step>();
  private readonly labelled: ReadonlySet<number>;
  /** Worked out only for a program that has a pointer to explain. */
  private predecessors: ReadonlyMap<Step, readonly Step[]> | undefined;

  constructor(
    program: Program,
    private readonly steps: Steps,
  ) {
    this.labelled = new Set(program.labels.map((label) => label.address));
    for (const { address, bytes } of program.data) {
      const page = new DataView(bytes.buffer, bytes.byteOffset);
      for (let offset = 0; offset < DATA_PAGE_BYTES; offset += 4) {
        const step = this.labelledStep(page.getUint32(offset, true));
        if (step) this.inData.set(address + offset, step);
      }
    }
  }

  /** The labels that are loaded into the register of a `jr` or `jalr`, or the table behind it. */
  casesOf(jump: Step): Step[] {
    const sources = new Set(this.writersOf(jump.base, jump));
    const labels = [...sources].map((step) => this.labelledStep(this.addressFormedAt(step)));
    if (labels.length > 0 && labels.every((label) => label !== undefined)) return labels;
    for (const step of sources) {
      const address = this.addressFormedAt(step);
      const table = address === undefined ? [] : this.tableAt(address);
      if (table.length > 0) return table;
      for (const register of step.kind === 'load' ? [step.base] : step.reads) {
        if (sources.size > MAX_SOURCES) return [];
        for (const writer of this.writersOf(register, step)) sources.add(writer);
      }
    }
    return [];
  }

  /** Every step whose address is in the data, or is loaded into a register other than ra. */
  addressesTaken(): Set<Step> {
    const taken = new Set(this.inData.values());
    for (const step of this.steps.all) {
      const address = step.writes[0] === Register.ra ? undefined : this.addressFormedAt(step);
      const target = this.labelledStep(address);
      if (target) taken.add(target);
    }
    return taken;
  }

  /** The steps that may have been the last to write a register before `reader`. */
  private writersOf(register: number, reader: Step): Step[] {
    this.predecessors ??= predecessorsIn(this.steps.all);
    const writers: Step[] = [];
    const before = new Set(this.predecessors.get(reader));
    for (const step of before) {
      if (step.writes.includes(register)) writers.push(step);
      else if (before.size < WRITER_REACH) {
        for (const earlier of this.predecessors.get(step) ?? []) before.add(earlier);
      }
    }
    return writers;
  }

  private tableAt(start: number): Step[] {
    const cases = new Set<Step>();
    for (let address = start, gap = 0; gap <= MAX_TABLE_GAP; address += 4) {
      if (address !== start && this.labelled.has(address)) break;
      const step = this.inData.get(address);
      if (step) cases.add(step);
      gap = step ? 0 : gap + 1;
    }
    return [...cases];
  }

  /** For the last word of `la` or of a load by label, the label's address. */
  private addressFormedAt(step: Step): number | undefined {
    if (step.mnemonic !== 'ori' && step.mnemonic !== 'lw') return undefined;
    const upper = this.steps.all
      .slice(Math.max(step.index - 2, 0), step.index)
      .findLast(({ mnemonic, writes }) => mnemonic === 'lui' && writes[0] === step.base);
    if (!upper) return undefined;
    const lower = step.kind === 'load' ? immediateOf(step) : operandValue('unsigned', step.word);
    return ((upper.word << 16) + lower) >>> 0;
  }

  private labelledStep(address: number | undefined): Step | undefined {
    return address !== undefined && this.labelled.has(address) ? this.steps.at(address) : undefined;
  }
}

function predecessorsIn(steps: readonly Step[]): Map<Step, Step[]> {
  const predecessors = new Map(steps.map((step): [Step, Step[]] => [step, []]));
  for (const step of steps) {
    for (const next of successors(step)) predecessors.get(next)?.push(step);
  }
  return predecessors;
}
