/** What an assembled program expects of the machine, which tells builds with one syntax apart. */
import {
  decode,
  type Instruction,
  operandValue,
  type Program,
  Register,
  registersRead,
  registersWritten,
  staticTarget,
  textWordAt,
} from '@millipedes/isa';

const TIME_AND_RANDOM = [30, 41, 42];
/** How many instructions after such a syscall are searched for the use of its result. */
const LOOK_AHEAD = 24;

const CONTROL = 0xffff0000;
const SYNC = 0xffff0004;
const ENHANCED_MODE = 0x100;
/** Clearing, scrolling, keys and mouse. The classic display has pixels here, which get no labels. */
const ENHANCED_REGISTERS = { first: 0xffff0010, last: 0xffff0068 };
const KEY_REGISTERS = [0xffff0040, 0xffff0044, 0xffff0048];

export interface Behaviour {
  readonly enhancedDisplay: boolean;
  /** Where the program looks for the time and for random numbers, if it asks for them. */
  readonly resultRegister?: 'a0' | 'v0';
}

/** A register's bits that are known to be 1, and whether the others are known to be 0. */
interface Known {
  readonly ones: number;
  readonly exact: boolean;
}

const UNKNOWN: Known = { ones: 0, exact: false };

export function behaviourOf(program: Program): Behaviour {
  const votes = { a0: 0, v0: 0 };
  const stored = new Set<number>();
  let switchesMode = false;
  walk(program, (instruction, word, address, registers) => {
    const service = registers[Register.v0];
    if (instruction.flow === 'syscall' && service.exact && TIME_AND_RANDOM.includes(service.ones)) {
      const register = resultRegisterAfter(program, address);
      if (register) votes[register]++;
    }
    if (instruction.mnemonic !== 'sw') return;
    const base = registers[operandValue('rs', word)];
    if (!base.exact) return;
    const target = (base.ones + operandValue('offset', word)) >>> 0;
    const { ones } = registers[operandValue('rt', word)];
    stored.add(target);
    switchesMode ||= target === CONTROL && ones > 0 && (ones & ENHANCED_MODE) !== 0;
  });

  const { first, last } = ENHANCED_REGISTERS;
  const labelled = program.labels.filter(({ address }) => address >= first && address <= last);
  const asksForKeys = stored.has(SYNC) && KEY_REGISTERS.some((address) => stored.has(address));
  return {
    enhancedDisplay: switchesMode || asksForKeys || labelled.length > 1,
    resultRegister: votes.a0 > votes.v0 ? 'a0' : votes.v0 > 0 ? 'v0' : undefined,
  };
}

type Visit = (instruction: Instruction, word: number, address: number, known: Known[]) => void;

/** Goes down the text once, following constants until control leaves the straight line. */
function walk(program: Program, visit: Visit): void {
  const registers = Array.from({ length: 32 }, () => UNKNOWN);
  for (const { word, address } of program.text) {
    const instruction = decode(word);
    if (!instruction) continue;
    registers[Register.zero] = { ones: 0, exact: true };
    visit(instruction, word, address, registers);
    const result = resultOf(instruction, word, registers);
    for (const written of registersWritten(instruction, word)) {
      if (written < registers.length) registers[written] = result;
    }
    if (instruction.flow === 'syscall') registers[Register.v0] = UNKNOWN;
    else if (instruction.flow !== 'next' && instruction.flow !== 'branch') registers.fill(UNKNOWN);
  }
}

function resultOf({ mnemonic }: Instruction, word: number, registers: readonly Known[]): Known {
  const rs = registers[operandValue('rs', word)];
  const rt = registers[operandValue('rt', word)];
  switch (mnemonic) {
    case 'lui':
      return { ones: word << 16, exact: true };
    case 'ori':
      return { ones: rs.ones | operandValue('unsigned', word), exact: rs.exact };
    case 'or':
      return { ones: rs.ones | rt.ones, exact: rs.exact && rt.exact };
    case 'addi':
    case 'addiu':
      return rs.exact
        ? { ones: (rs.ones + operandValue('signed', word)) | 0, exact: true }
        : UNKNOWN;
    case 'add':
    case 'addu':
      return rs.exact && rt.exact ? { ones: (rs.ones + rt.ones) | 0, exact: true } : UNKNOWN;
    default:
      return UNKNOWN;
  }
}

/** The one that is read first holds the result; one that is overwritten first does not. */
function resultRegisterAfter(program: Program, syscall: number): 'a0' | 'v0' | undefined {
  let address = syscall + 4;
  for (let step = 0; step < LOOK_AHEAD; step++) {
    const word = textWordAt(program, address)?.word;
    const instruction = word === undefined ? undefined : decode(word);
    if (word === undefined || !instruction || instruction.flow === 'jump-register') break;
    const read = registersRead(instruction, word);
    const written = registersWritten(instruction, word);
    if (read.includes(Register.v0)) return 'v0';
    if (read.includes(Register.a0) || written.includes(Register.v0)) return 'a0';
    if (written.includes(Register.a0)) return 'v0';
    const jumps = instruction.flow === 'jump' || instruction.flow === 'call';
    address = (jumps && staticTarget(instruction, word, address)) || address + 4;
  }
  return undefined;
}
