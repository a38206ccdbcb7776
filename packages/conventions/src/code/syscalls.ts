/** The registers that each syscall reads and writes in one dialect. */
import type { Dialect } from '@millipedes/isa';
import { SYSCALLS, type SyscallRegister, syscallRegister } from '@millipedes/machine';

export interface SyscallEffect {
  readonly reads: readonly number[];
  readonly writes: readonly number[];
  readonly exits: boolean;
}

export function syscallEffects(dialect: Dialect): ReadonlyMap<number, SyscallEffect> {
  const numbered = (names: readonly SyscallRegister[]): number[] =>
    names.map((name) => syscallRegister(name, dialect));
  return new Map(
    [...SYSCALLS].map(([number, { reads, writes, exits = false }]) => [
      number,
      { reads: numbered(reads), writes: numbered(writes), exits },
    ]),
  );
}
