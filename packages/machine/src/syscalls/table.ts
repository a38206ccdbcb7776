/** Every syscall, by its number. */
import { Register } from '@millipedes/isa';
import type { Machine } from '../machine.ts';
import { CHANCE_SYSCALLS } from './chance.ts';
import { CONSOLE_SYSCALLS } from './console.ts';
import { DIALOG_SYSCALLS } from './dialogs.ts';
import { FILE_SYSCALLS } from './files.ts';
import { PROCESS_SYSCALLS } from './process.ts';
import { fail, type Syscall, WAITING } from './syscall.ts';

const { v0, a0, a1, a2, a3 } = Register;

export const SYSCALLS: ReadonlyMap<number, Syscall> = new Map(
  [CONSOLE_SYSCALLS, PROCESS_SYSCALLS, FILE_SYSCALLS, CHANCE_SYSCALLS, DIALOG_SYSCALLS]
    .flat()
    .sort((one, other) => one.number - other.number)
    .map((syscall) => [syscall.number, syscall]),
);

/** Tells whether it was carried out, or has to wait for input. */
export function performSyscall(machine: Machine): boolean {
  const r = machine.cpu.registers;
  const syscall =
    SYSCALLS.get(r[v0]) ??
    fail(
      `unknown syscall: there is no syscall number ${r[v0]}`,
      'put the number in v0 just before `syscall`; many syscalls and functions overwrite v0',
    );
  return syscall.run(machine, r[a0], r[a1], r[a2], r[a3]) !== WAITING;
}
