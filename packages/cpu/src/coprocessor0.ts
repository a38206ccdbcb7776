/** The four registers of coprocessor 0 that MARS has. The others read 0 and ignore writes. */
import { causeBits, type Problem } from './exception.ts';

const BAD_ADDRESS = 8;
const STATUS = 12;
const CAUSE = 13;
const EPC = 14;
const PRESENT = [BAD_ADDRESS, STATUS, CAUSE, EPC];

const INITIAL_STATUS = 0x0000ff11;
const INTERRUPTS_ENABLED = 1;
const IN_EXCEPTION = 2;
const CAUSE_BITS_KEPT = 0xfffffc83;

export class Coprocessor0 {
  readonly registers = new Int32Array(32);

  constructor() {
    this.registers[STATUS] = INITIAL_STATUS;
  }

  get takesInterrupts(): boolean {
    return (this.registers[STATUS] & (INTERRUPTS_ENABLED | IN_EXCEPTION)) === INTERRUPTS_ENABLED;
  }

  write(register: number, value: number): void {
    if (PRESENT.includes(register)) this.registers[register] = value;
  }

  enterException(problem: Problem, pc: number): void {
    this.registers[CAUSE] = (this.registers[CAUSE] & CAUSE_BITS_KEPT) | causeBits(problem);
    this.registers[EPC] = pc;
    this.registers[STATUS] |= IN_EXCEPTION;
    if ('address' in problem) this.registers[BAD_ADDRESS] = problem.address;
  }

  /** Gives the address at which to go on. */
  leaveException(): number {
    this.registers[STATUS] &= ~IN_EXCEPTION;
    return this.registers[EPC] >>> 0;
  }
}
