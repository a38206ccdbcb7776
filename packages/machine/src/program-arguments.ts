/** Puts the program's arguments on the stack, where MARS's `pa` puts them. */
import type { Cpu } from '@millipedes/cpu';
import { Register } from '@millipedes/isa';

export function pushArguments({ memory, registers }: Cpu, words: readonly string[]): void {
  const { stack, stackPointer } = memory.layout;
  let free = stack.last - (stack.last % 4);
  const pointers = words.map((word) => {
    free -= word.length + 1;
    for (let index = 0; index < word.length; index++) {
      memory.poke(free + 1 + index, word.charCodeAt(index), 1);
    }
    return free + 1;
  });
  const nullPointer = free < stackPointer ? free - (free % 4) - 4 : stackPointer;
  const argv = nullPointer - 4 * pointers.length;
  for (const [index, value] of [words.length, ...pointers, 0].entries()) {
    memory.poke(argv + 4 * (index - 1), value);
  }
  registers[Register.sp] = argv - 4;
  registers[Register.a0] = words.length;
  registers[Register.a1] = argv;
}
