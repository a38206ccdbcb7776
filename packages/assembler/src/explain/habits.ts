/** What to write in place of the instructions and directives of other assemblers and machines. */

type Habits = readonly (readonly [RegExp, string])[];

// biome-ignore format: a table
const MNEMONICS: Habits = [
  [/^(push|pop)$/,             '`push` and `pop` belong to the Pitt dialects: pass `--dialect pitt-2021`, or use `addi $sp, $sp, -4` with `sw`, and `lw` with `addi $sp, $sp, 4`'],
  [/^(mov|mv)$/,               'copy a register with `move`, and load a number with `li`'],
  [/^(ret|return)$/,           'return with `jr $ra`'],
  [/^(call|bl|bal)$/,          'call a function with `jal`'],
  [/^(jmp|jump|goto|br)$/,     'jump with `j`'],
  [/^(ecall|int|svc|swi)$/,    'MIPS asks for a system service with `syscall`, its number in `$v0`'],
  [/^(exit|halt|hlt)$/,        'end the program with `li $v0, 10` and `syscall`'],
  [/^(cmp|j(n?[ez]|[gl]e?))$/, 'MIPS compares and branches in one instruction: `beq`, `bne`, `blt`, `bge` and so on'],
  [/^(inc|dec)$/,              'add 1 or -1 with `addi`, as in `addi $t0, $t0, 1`; if it is a macro, `.include` its file first'],
  [/^(ldr|load)$/,             'load a word with `lw`, an address with `la` and a number with `li`'],
  [/^(str|store)$/,            'store a word with `sw`'],
  [/^(slli|shl|lsl|sla)$/,     'shift left with `sll`'],
  [/^(srli|srai|shr|lsr|asr)$/, 'shift right with `srl`, or with `sra` to keep the sign'],
  [/^(muli|multi|divi|remi)$/, 'drop the `i`: `mul`, `div` and `rem` take a number as their third operand'],
  [/^(b(eq|ne|lt|le|gt|ge)i)$/, 'drop the `i`: a branch takes a number as its second operand'],
  [/^modu?$/,                  'the remainder is `rem`'],
  [/^(seqz|snez)$/,            'compare with `seq` or `sne` and `$zero`'],
  [/^li\.[sd]$/,               'that is SPIM\'s: put the value in `.data` with `.float` or `.double`, and load it with `l.s` or `l.d`'],
  [/^c\.(gt|ge|ne)\.[sd]$/,    'there are only `c.eq`, `c.lt` and `c.le`: swap the operands, or branch with `bc1f`'],
  [/^(rotr|rotl)v?$/,          'rotate with `ror` or `rol`'],
  [/^d(add|sub|mul|div|sll|srl|sra)/, 'that is a MIPS64 instruction; this machine has 32 bits, so drop the `d`'],
];

// biome-ignore format: a table
const DIRECTIVES: Habits = [
  [/^\.global$/,                  'write `.globl`, or pass `--dialect pitt-2021`, which takes both'],
  [/^\.(string|asciz)$/,          'write `.asciiz`'],
  [/^\.(equ|equiv|define|const)$/, 'write `.eqv NAME value`'],
  [/^\.(int|long|4byte)$/,        'write `.word`'],
  [/^\.(short|hword|2byte)$/,     'write `.half`'],
  [/^\.char$/,                    'write `.byte`'],
  [/^\.(zero|skip|l?comm)$/,      'make room with `.space`'],
  [/^\.(rdata|rodata|sdata|bss)$/, 'write `.data`'],
  [/^\.section$/,                 'write `.text` or `.data` alone'],
  [/^\.(endm|endmacro)$/,         'write `.end_macro`'],
  [/^\.(ent|end|frame|f?mask|type|size|file)$/, 'it is a note for other assemblers and can be removed'],
];

function helpFor(habits: Habits, word: string): string | undefined {
  return habits.find(([pattern]) => pattern.test(word.toLowerCase()))?.[1];
}

export const foreignMnemonicHelp = (word: string): string | undefined => helpFor(MNEMONICS, word);
export const foreignDirectiveHelp = (word: string): string | undefined => helpFor(DIRECTIVES, word);
