/** The 155 basic instruction forms. Assembler, disassembler, engines and checker all draw on them. */
import {
  type Instruction,
  instructionFromRow,
  type MemoryAccess,
  type Row,
} from './instruction.ts';

const opcode = (code: number): number => code << 26;
const special = (funct: number): number => funct;
const special2 = (funct: number): number => opcode(0x1c) | funct;
const regimm = (code: number): number => opcode(0x01) | (code << 16);
const cop0 = (format: number, funct = 0): number => opcode(0x10) | (format << 21) | funct;
const cop1 = (format: number, funct = 0): number => opcode(0x11) | (format << 21) | funct;
const load = (bytes: MemoryAccess['bytes']): MemoryAccess => ({ kind: 'load', bytes });
const store = (bytes: MemoryAccess['bytes']): MemoryAccess => ({ kind: 'store', bytes });

const SINGLE = 0x10;
const DOUBLE = 0x11;
const WORD = 0x14;
const IF_TRUE = 1 << 16;
const LINK_IN_RA = 31 << 11;

// biome-ignore format: a table
const ARITHMETIC: Row[] = [
  ['nop',                  special(0x00),  '<',                   'Do nothing'],
  ['add rd, rs, rt',       special(0x20),  'rd < rs rt',          'rd = rs + rt; faults on signed overflow'],
  ['addu rd, rs, rt',      special(0x21),  'rd < rs rt',          'rd = rs + rt, wrapping round'],
  ['sub rd, rs, rt',       special(0x22),  'rd < rs rt',          'rd = rs - rt; faults on signed overflow'],
  ['subu rd, rs, rt',      special(0x23),  'rd < rs rt',          'rd = rs - rt, wrapping round'],
  ['addi rt, rs, signed',  opcode(0x08),   'rt < rs',             'rt = rs + number; faults on signed overflow'],
  ['addiu rt, rs, signed', opcode(0x09),   'rt < rs',             'rt = rs + number, wrapping round'],
  ['mul rd, rs, rt',       special2(0x02), 'rd hi lo < rs rt',    'rd = the low 32 bits of rs * rt; also sets hi and lo'],
  ['mult rs, rt',          special(0x18),  'hi lo < rs rt',       'hi:lo = rs * rt, signed'],
  ['multu rs, rt',         special(0x19),  'hi lo < rs rt',       'hi:lo = rs * rt, unsigned'],
  ['madd rs, rt',          special2(0x00), 'hi lo < rs rt hi lo', 'hi:lo += rs * rt, signed'],
  ['maddu rs, rt',         special2(0x01), 'hi lo < rs rt hi lo', 'hi:lo += rs * rt, unsigned'],
  ['msub rs, rt',          special2(0x04), 'hi lo < rs rt hi lo', 'hi:lo -= rs * rt, signed'],
  ['msubu rs, rt',         special2(0x05), 'hi lo < rs rt hi lo', 'hi:lo -= rs * rt, unsigned'],
  ['div rs, rt',           special(0x1a),  'hi lo < rs rt',       'lo = rs / rt and hi = the remainder, signed; no change if rt is 0'],
  ['divu rs, rt',          special(0x1b),  'hi lo < rs rt',       'lo = rs / rt and hi = the remainder, unsigned; no change if rt is 0'],
  ['mfhi rd',              special(0x10),  'rd < hi',             'rd = hi'],
  ['mflo rd',              special(0x12),  'rd < lo',             'rd = lo'],
  ['mthi rs',              special(0x11),  'hi < rs',             'hi = rs'],
  ['mtlo rs',              special(0x13),  'lo < rs',             'lo = rs'],
];

// biome-ignore format: a table
const LOGIC: Row[] = [
  ['and rd, rs, rt',        special(0x24),           'rd < rs rt',    'rd = the bits set in both rs and rt'],
  ['or rd, rs, rt',         special(0x25),           'rd < rs rt',    'rd = the bits set in rs or rt'],
  ['xor rd, rs, rt',        special(0x26),           'rd < rs rt',    'rd = the bits in which rs and rt differ'],
  ['nor rd, rs, rt',        special(0x27),           'rd < rs rt',    'rd = the bits set in neither rs nor rt'],
  ['andi rt, rs, unsigned', opcode(0x0c),            'rt < rs',       'rt = the bits set in both rs and the number'],
  ['ori rt, rs, unsigned',  opcode(0x0d),            'rt < rs',       'rt = the bits set in rs or the number'],
  ['xori rt, rs, unsigned', opcode(0x0e),            'rt < rs',       'rt = the bits in which rs and the number differ'],
  ['lui rt, unsigned',      opcode(0x0f),            'rt <',          'rt = the number, shifted into the upper 16 bits'],
  ['sll rd, rt, shift',     special(0x00),           'rd < rt',       'rd = rt shifted left'],
  ['srl rd, rt, shift',     special(0x02),           'rd < rt',       'rd = rt shifted right, filled with zeros'],
  ['sra rd, rt, shift',     special(0x03),           'rd < rt',       'rd = rt shifted right, keeping its sign'],
  ['sllv rd, rt, rs',       special(0x04),           'rd < rt rs',    'rd = rt shifted left by the low 5 bits of rs'],
  ['srlv rd, rt, rs',       special(0x06),           'rd < rt rs',    'rd = rt shifted right by rs, filled with zeros'],
  ['srav rd, rt, rs',       special(0x07),           'rd < rt rs',    'rd = rt shifted right by rs, keeping its sign'],
  ['clo rd, rs',            special2(0x21),          'rd < rs',       'rd = the number of leading one bits in rs'],
  ['clz rd, rs',            special2(0x20),          'rd < rs',       'rd = the number of leading zero bits in rs'],
  ['slt rd, rs, rt',        special(0x2a),           'rd < rs rt',    'rd = 1 if rs < rt, signed, otherwise 0'],
  ['sltu rd, rs, rt',       special(0x2b),           'rd < rs rt',    'rd = 1 if rs < rt, unsigned, otherwise 0'],
  ['slti rt, rs, signed',   opcode(0x0a),            'rt < rs',       'rt = 1 if rs < the number, signed, otherwise 0'],
  ['sltiu rt, rs, signed',  opcode(0x0b),            'rt < rs',       'rt = 1 if rs < the sign-extended number, unsigned, otherwise 0'],
  ['movz rd, rs, rt',       special(0x0a),           'rd < rs rt',    'rd = rs if rt is 0'],
  ['movn rd, rs, rt',       special(0x0b),           'rd < rs rt',    'rd = rs if rt is not 0'],
  ['movf rd, rs',           special(0x01),           'rd < rs flags', 'rd = rs if float flag 0 is false'],
  ['movf rd, rs, flag',     special(0x01),           'rd < rs flags', 'rd = rs if the float flag is false'],
  ['movt rd, rs',           special(0x01) | IF_TRUE, 'rd < rs flags', 'rd = rs if float flag 0 is true'],
  ['movt rd, rs, flag',     special(0x01) | IF_TRUE, 'rd < rs flags', 'rd = rs if the float flag is true'],
];

// biome-ignore format: a table
const MEMORY: Row[] = [
  ['lb rt, offset(rs)',   opcode(0x20), 'rt < rs',    'Load a byte, keeping its sign', load(1)],
  ['lbu rt, offset(rs)',  opcode(0x24), 'rt < rs',    'Load a byte as 0-255', load(1)],
  ['lh rt, offset(rs)',   opcode(0x21), 'rt < rs',    'Load a halfword, keeping its sign', load(2)],
  ['lhu rt, offset(rs)',  opcode(0x25), 'rt < rs',    'Load a halfword as 0-65535', load(2)],
  ['lw rt, offset(rs)',   opcode(0x23), 'rt < rs',    'Load a word', load(4)],
  ['ll rt, offset(rs)',   opcode(0x30), 'rt < rs',    'Load linked; the same as lw', load(4)],
  ['lwl rt, offset(rs)',  opcode(0x22), 'rt < rs rt', 'Load the high bytes of an unaligned word', load(1)],
  ['lwr rt, offset(rs)',  opcode(0x26), 'rt < rs rt', 'Load the low bytes of an unaligned word', load(1)],
  ['sb rt, offset(rs)',   opcode(0x28), '< rs rt',    'Store the low byte of rt', store(1)],
  ['sh rt, offset(rs)',   opcode(0x29), '< rs rt',    'Store the low halfword of rt', store(2)],
  ['sw rt, offset(rs)',   opcode(0x2b), '< rs rt',    'Store a word', store(4)],
  ['sc rt, offset(rs)',   opcode(0x38), 'rt < rs rt', 'Store conditional; always stores, and sets rt to 1', store(4)],
  ['swl rt, offset(rs)',  opcode(0x2a), '< rs rt',    'Store the high bytes of an unaligned word', store(1)],
  ['swr rt, offset(rs)',  opcode(0x2e), '< rs rt',    'Store the low bytes of an unaligned word', store(1)],
  ['lwc1 ft, offset(rs)', opcode(0x31), 'ft < rs',    'Load a word into a float register', load(4)],
  ['ldc1 dt, offset(rs)', opcode(0x35), 'dt < rs',    'Load a double from a multiple of 8', load(8)],
  ['swc1 ft, offset(rs)', opcode(0x39), '< rs ft',    'Store a float register', store(4)],
  ['sdc1 dt, offset(rs)', opcode(0x3d), '< rs dt',    'Store a double at a multiple of 8', store(8)],
];

// biome-ignore format: a table
const CONTROL: Row[] = [
  ['beq rs, rt, label', opcode(0x04),               '< rs rt', 'Branch if rs equals rt', 'branch'],
  ['bne rs, rt, label', opcode(0x05),               '< rs rt', 'Branch if rs differs from rt', 'branch'],
  ['blez rs, label',    opcode(0x06),               '< rs',    'Branch if rs <= 0', 'branch'],
  ['bgtz rs, label',    opcode(0x07),               '< rs',    'Branch if rs > 0', 'branch'],
  ['bltz rs, label',    regimm(0x00),               '< rs',    'Branch if rs < 0', 'branch'],
  ['bgez rs, label',    regimm(0x01),               '< rs',    'Branch if rs >= 0', 'branch'],
  ['bltzal rs, label',  regimm(0x10),               'ra < rs', 'Call if rs < 0', 'branch-call'],
  ['bgezal rs, label',  regimm(0x11),               'ra < rs', 'Call if rs >= 0', 'branch-call'],
  ['bc1f label',        cop1(0x08),                 '< flags', 'Branch if float flag 0 is false', 'branch'],
  ['bc1f flag, label',  cop1(0x08),                 '< flags', 'Branch if the float flag is false', 'branch'],
  ['bc1t label',        cop1(0x08) | IF_TRUE,       '< flags', 'Branch if float flag 0 is true', 'branch'],
  ['bc1t flag, label',  cop1(0x08) | IF_TRUE,       '< flags', 'Branch if the float flag is true', 'branch'],
  ['j target',          opcode(0x02),               '<',       'Jump', 'jump'],
  ['jal target',        opcode(0x03),               'ra <',    'Call: jump, with the return address in ra', 'call'],
  ['jr rs',             special(0x08),              '< rs',    'Jump to the address in rs; jr ra returns', 'jump-register'],
  ['jalr rs',           special(0x09) | LINK_IN_RA, 'ra < rs', 'Call the address in rs', 'call-register'],
  ['jalr rd, rs',       special(0x09),              'rd < rs', 'Call the address in rs, with the return address in rd', 'call-register'],
];

// biome-ignore format: a table
const SYSTEM: Row[] = [
  ['syscall',          special(0x0c),    '<',       'Ask for the system service whose number is in v0', 'syscall'],
  ['break',            special(0x0d),    '<',       'Stop with a breakpoint fault', 'trap'],
  ['break code',       special(0x0d),    '<',       'Stop with a breakpoint fault that carries a number', 'trap'],
  ['teq rs, rt',       special(0x34),    '< rs rt', 'Trap if rs equals rt', 'trap'],
  ['tne rs, rt',       special(0x36),    '< rs rt', 'Trap if rs differs from rt', 'trap'],
  ['tge rs, rt',       special(0x30),    '< rs rt', 'Trap if rs >= rt, signed', 'trap'],
  ['tgeu rs, rt',      special(0x31),    '< rs rt', 'Trap if rs >= rt, unsigned', 'trap'],
  ['tlt rs, rt',       special(0x32),    '< rs rt', 'Trap if rs < rt, signed', 'trap'],
  ['tltu rs, rt',      special(0x33),    '< rs rt', 'Trap if rs < rt, unsigned', 'trap'],
  ['teqi rs, signed',  regimm(0x0c),     '< rs',    'Trap if rs equals the number', 'trap'],
  ['tnei rs, signed',  regimm(0x0e),     '< rs',    'Trap if rs differs from the number', 'trap'],
  ['tgei rs, signed',  regimm(0x08),     '< rs',    'Trap if rs >= the number, signed', 'trap'],
  ['tgeiu rs, signed', regimm(0x09),     '< rs',    'Trap if rs >= the number, unsigned', 'trap'],
  ['tlti rs, signed',  regimm(0x0a),     '< rs',    'Trap if rs < the number, signed', 'trap'],
  ['tltiu rs, signed', regimm(0x0b),     '< rs',    'Trap if rs < the number, unsigned', 'trap'],
  ['mfc0 rt, c0',      cop0(0x00),       'rt <',    'rt = a coprocessor 0 register'],
  ['mtc0 rt, c0',      cop0(0x04),       '< rt',    'A coprocessor 0 register = rt'],
  ['eret',             cop0(0x10, 0x18), '<',       'Return from an exception to the address in EPC', 'exception-return'],
];

/** The forms that exist once for floats (`.s`) and once for doubles (`.d`). */
function floatRows(suffix: 's' | 'd'): Row[] {
  const [d, s, t] = suffix === 's' ? ['fd', 'fs', 'ft'] : ['dd', 'ds', 'dt'];
  const code = (funct: number): number => cop1(suffix === 's' ? SINGLE : DOUBLE, funct);
  // biome-ignore format: a table
  const rows: Row[] = [
    [`add ${d}, ${s}, ${t}`,      code(0x00),           `${d} < ${s} ${t}`,        `${d} = ${s} + ${t}`],
    [`sub ${d}, ${s}, ${t}`,      code(0x01),           `${d} < ${s} ${t}`,        `${d} = ${s} - ${t}`],
    [`mul ${d}, ${s}, ${t}`,      code(0x02),           `${d} < ${s} ${t}`,        `${d} = ${s} * ${t}`],
    [`div ${d}, ${s}, ${t}`,      code(0x03),           `${d} < ${s} ${t}`,        `${d} = ${s} / ${t}`],
    [`sqrt ${d}, ${s}`,           code(0x04),           `${d} < ${s}`,             `${d} = the square root of ${s}`],
    [`abs ${d}, ${s}`,            code(0x05),           `${d} < ${s}`,             `${d} = ${s} without its sign`],
    [`mov ${d}, ${s}`,            code(0x06),           `${d} < ${s}`,             `${d} = ${s}`],
    [`neg ${d}, ${s}`,            code(0x07),           `${d} < ${s}`,             `${d} = -${s}`],
    [`round.w fd, ${s}`,          code(0x0c),           `fd < ${s}`,               `fd = the integer nearest to ${s}, ties to even`],
    [`trunc.w fd, ${s}`,          code(0x0d),           `fd < ${s}`,               `fd = ${s} as an integer, rounded toward 0`],
    [`ceil.w fd, ${s}`,           code(0x0e),           `fd < ${s}`,               `fd = ${s} as an integer, rounded up`],
    [`floor.w fd, ${s}`,          code(0x0f),           `fd < ${s}`,               `fd = ${s} as an integer, rounded down`],
    [`cvt.w fd, ${s}`,            code(0x24),           `fd < ${s}`,               `fd = ${s} as an integer, truncated and saturated`],
    [`movf ${d}, ${s}`,           code(0x11),           `${d} < ${s} flags`,       `${d} = ${s} if float flag 0 is false`],
    [`movf ${d}, ${s}, flag`,     code(0x11),           `${d} < ${s} flags`,       `${d} = ${s} if the float flag is false`],
    [`movt ${d}, ${s}`,           code(0x11) | IF_TRUE, `${d} < ${s} flags`,       `${d} = ${s} if float flag 0 is true`],
    [`movt ${d}, ${s}, flag`,     code(0x11) | IF_TRUE, `${d} < ${s} flags`,       `${d} = ${s} if the float flag is true`],
    [`movz ${d}, ${s}, rt`,       code(0x12),           `${d} < ${s} rt`,          `${d} = ${s} if rt is 0`],
    [`movn ${d}, ${s}, rt`,       code(0x13),           `${d} < ${s} rt`,          `${d} = ${s} if rt is not 0`],
    [`c.eq ${s}, ${t}`,           code(0x32),           `flags < ${s} ${t}`,       `Float flag 0 = whether ${s} equals ${t}`],
    [`c.eq setflag, ${s}, ${t}`,  code(0x32),           `flags < ${s} ${t}`,       `The float flag = whether ${s} equals ${t}`],
    [`c.lt ${s}, ${t}`,           code(0x3c),           `flags < ${s} ${t}`,       `Float flag 0 = whether ${s} < ${t}`],
    [`c.lt setflag, ${s}, ${t}`,  code(0x3c),           `flags < ${s} ${t}`,       `The float flag = whether ${s} < ${t}`],
    [`c.le ${s}, ${t}`,           code(0x3e),           `flags < ${s} ${t}`,       `Float flag 0 = whether ${s} <= ${t}`],
    [`c.le setflag, ${s}, ${t}`,  code(0x3e),           `flags < ${s} ${t}`,       `The float flag = whether ${s} <= ${t}`],
  ];
  return rows.map(([syntax, ...rest]) => [syntax.replace(' ', `.${suffix} `), ...rest]);
}

// biome-ignore format: a table
const FLOAT_TRANSFER: Row[] = [
  ['cvt.s.d fd, ds', cop1(DOUBLE, 0x20), 'fd < ds', 'fd = the double in ds as a float'],
  ['cvt.s.w fd, fs', cop1(WORD, 0x20),   'fd < fs', 'fd = the integer in fs as a float'],
  ['cvt.d.s dd, fs', cop1(SINGLE, 0x21), 'dd < fs', 'dd = the float in fs as a double'],
  ['cvt.d.w dd, fs', cop1(WORD, 0x21),   'dd < fs', 'dd = the integer in fs as a double'],
  ['mfc1 rt, fs',    cop1(0x00),         'rt < fs', 'rt = the bits of fs'],
  ['mtc1 rt, fs',    cop1(0x04),         'fs < rt', 'fs = the bits of rt'],
];

/** Where two forms encode the same word, the one with fewer operands comes first. */
export const INSTRUCTIONS: readonly Instruction[] = [
  ...ARITHMETIC,
  ...LOGIC,
  ...MEMORY,
  ...CONTROL,
  ...SYSTEM,
  ...floatRows('s'),
  ...floatRows('d'),
  ...FLOAT_TRANSFER,
].map(instructionFromRow);
