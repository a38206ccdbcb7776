/**
 * Packs translated regions into one WebAssembly module. Each region is a function from
 * (entry, fuel) to (next address, fuel). The module's `run` goes from region to region until it
 * meets an address that is not translated, or one with the `INTERPRET` bit.
 */
import { Arena } from '../arena.ts';
import { Control, I32, TYPE_CODES, WasmWriter } from './wasm-writer.ts';

/** Set in a returned address when the interpreter has to run that instruction. */
export const INTERPRET = 1;
const REGION_TYPE = 0;
const RUN_TYPE = 1;

/** Leaves the remaining fuel at `Arena.fuel`. */
export type RunTranslated = (address: number, fuel: number) => number;

export interface TextBounds {
  readonly base: number;
  readonly length: number;
}

/** A word of `Arena.entries`. Slot 0 of the function table stays empty, so that 0 means none. */
export function entryWord(region: number, entry: number): number {
  return ((region + 1) << 16) | entry;
}

/** Replaces the address on the stack by its index in text, or by more than any if it has none. */
export function writeTextIndex(code: WasmWriter, text: TextBounds): WasmWriter {
  return code.i32(text.base).op(I32.sub).i32(2).op(I32.rotr);
}

/** Replaces an index in text by its entry word. */
export function writeEntryLookup(code: WasmWriter): WasmWriter {
  return code.i32(2).op(I32.shl).memory(I32.load, Arena.entries);
}

/** Calls the region that an entry word names, and leaves the next address and the fuel. */
export function writeEntryCall(code: WasmWriter, entry: number, fuel: number): WasmWriter {
  code.get(entry).i32(0xffff).op(I32.and).get(fuel);
  return code.get(entry).i32(16).op(I32.shru).callIndirect(REGION_TYPE);
}

function runBody(text: TextBounds): Uint8Array {
  const [address, fuel, entry] = [0, 1, 2];
  const [done, again] = [{}, {}];
  const code = new WasmWriter().append([1, 1, TYPE_CODES.i32]).block(done).loop(again);
  writeTextIndex(code.get(address), text).tee(entry).i32(text.length).op(I32.geu).branchIf(done);
  writeEntryLookup(code.get(entry)).tee(entry).op(I32.eqz).branchIf(done);
  writeEntryCall(code, entry, fuel).set(fuel).set(address).branch(again).end().end();
  code.i32(0).get(fuel).memory(I32.store, Arena.fuel);
  return code.get(address).op(Control.return).end().bytes;
}

// biome-ignore format: section ids
const Section = { type: 1, import: 2, function: 3, table: 4, export: 7, element: 9, code: 10 };
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const FUNCTION_TYPE = 0x60;
const FUNCTION_REFERENCE = 0x70;
const Kind = { function: 0, memory: 2 };

const name = (text: string): number[] => [...text].map((letter) => letter.charCodeAt(0));

export function instantiate(
  bodies: readonly Uint8Array[],
  text: TextBounds,
  memory: WebAssembly.Memory,
): RunTranslated {
  const module = new WasmWriter().append(HEADER);
  const section = (id: number, count: number, write: (out: WasmWriter) => void): void => {
    const out = new WasmWriter().unsigned(count);
    write(out);
    module.op(id).sized(out.bytes);
  };
  const pair = [TYPE_CODES.i32, TYPE_CODES.i32];
  const count = bodies.length;

  section(Section.type, 2, (out) => {
    out.op(FUNCTION_TYPE).sized(pair).sized(pair);
    out.op(FUNCTION_TYPE).sized(pair).sized([TYPE_CODES.i32]);
  });
  section(Section.import, 1, (out) => {
    // Telling the engine the exact size lets it drop the bounds checks of constant addresses.
    const pages = memory.buffer.byteLength >>> 16;
    out.sized(name('cpu')).sized(name('arena')).op(Kind.memory);
    out.op(1).unsigned(pages).unsigned(pages);
  });
  section(Section.function, count + 1, (out) => {
    out.append(bodies.map(() => REGION_TYPE)).op(RUN_TYPE);
  });
  section(Section.table, 1, (out) => {
    out.op(FUNCTION_REFERENCE).op(0);
    out.unsigned(count + 1);
  });
  section(Section.export, 1, (out) => out.sized(name('run')).op(Kind.function).unsigned(count));
  section(Section.element, 1, (out) => {
    out.op(0).i32(1).end().unsigned(count);
    for (let index = 0; index < count; index++) out.unsigned(index);
  });
  section(Section.code, count + 1, (out) => {
    for (const body of [...bodies, runBody(text)]) out.sized(body);
  });

  const compiled = new WebAssembly.Module(module.bytes);
  return new WebAssembly.Instance(compiled, { cpu: { arena: memory } }).exports
    .run as RunTranslated;
}
