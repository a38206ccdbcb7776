/** Addresses of code that a program keeps as data: jump tables, and pointers to functions. */
import { DATA_PAGE_BYTES, operandValue, type Program, Register } from '@millipedes/isa';
import { immediateOf, type Step, type Steps } from './steps.ts';

/** How many instructions before a `jr` are searched for the address of its table. */
const TABLE_REACH = 24;

export class CodePointers {
  /** The labelled step that each word of data points to, by the word's address. */
  private readonly inData = new Map<number, Step>();
  private readonly labelled: ReadonlySet<number>;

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

  /** The entries of the nearest table that the code before `jump` names. */
  casesOf(jump: Step): Step[] {
    for (let index = jump.index - 1; index >= Math.max(jump.index - TABLE_REACH, 0); index--) {
      const step = this.steps.all[index];
      if (!step.next) break;
      const address = this.addressFormedAt(step);
      if (address !== undefined && this.inData.has(address)) return this.tableAt(address);
    }
    return [];
  }

  /** Every step whose address is in the data, or is loaded into a register other than ra. */
  addressesTaken(): Set<Step> {
    const taken = new Set(this.inData.values());
    for (const step of this.steps.all) {
      const address = step.writes[0] === Register.ra ? undefined : this.addressFormedAt(step);
      const target = address === undefined ? undefined : this.labelledStep(address);
      if (target) taken.add(target);
    }
    return taken;
  }

  private tableAt(start: number): Step[] {
    const cases = new Set<Step>();
    for (let address = start; address === start || !this.labelled.has(address); address += 4) {
      const step = this.inData.get(address);
      if (!step) break;
      cases.add(step);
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

  private labelledStep(address: number): Step | undefined {
    return this.labelled.has(address) ? this.steps.at(address) : undefined;
  }
}
