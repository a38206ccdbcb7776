export { Cpu, type CpuSnapshot, type Engine, type Halt, type Observer } from './cpu.ts';
export { type Access, CpuException, type Problem } from './exception.ts';
export type { AccessListener, Memory, Shadow, Width } from './memory.ts';
