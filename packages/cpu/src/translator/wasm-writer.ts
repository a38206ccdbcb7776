/** Writes WebAssembly's binary encoding: numbers, instructions, and nested blocks by name. */

export type ValueType = 'i32' | 'i64' | 'f32' | 'f64';
export const TYPE_CODES = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c } as const;

// biome-ignore format: opcodes, by family
export const I32 = {
  load: 0x28, load8s: 0x2c, load8u: 0x2d, load16s: 0x2e, load16u: 0x2f,
  store: 0x36, store8: 0x3a, store16: 0x3b,
  eqz: 0x45, eq: 0x46, ne: 0x47, lt: 0x48, ltu: 0x49, gt: 0x4a, le: 0x4c, ge: 0x4e, geu: 0x4f,
  clz: 0x67, add: 0x6a, sub: 0x6b, mul: 0x6c, div: 0x6d, divu: 0x6e,
  and: 0x71, or: 0x72, xor: 0x73, shl: 0x74, shr: 0x75, shru: 0x76, rotr: 0x78,
  wrap: 0xa7, bitsOfF32: 0xbc,
} as const;

// biome-ignore format: opcodes
export const I64 = {
  add: 0x7c, sub: 0x7d, mul: 0x7e, or: 0x84, shl: 0x86, shru: 0x88, extend: 0xac, extendu: 0xad,
} as const;

// biome-ignore format: opcodes, by family
export const F32 = {
  load: 0x2a, store: 0x38, eq: 0x5b, ne: 0x5c, lt: 0x5d, le: 0x5f,
  abs: 0x8b, neg: 0x8c, ceil: 0x8d, floor: 0x8e, trunc: 0x8f, nearest: 0x90, sqrt: 0x91,
  add: 0x92, sub: 0x93, mul: 0x94, div: 0x95,
  fromI32: 0xb2, fromOtherFloat: 0xb6, withBits: 0xbe, saturateToI32: 0xfc00,
} as const;

// biome-ignore format: opcodes, by family
export const F64 = {
  load: 0x2b, store: 0x39, eq: 0x61, ne: 0x62, lt: 0x63, le: 0x65,
  abs: 0x99, neg: 0x9a, ceil: 0x9b, floor: 0x9c, trunc: 0x9d, nearest: 0x9e, sqrt: 0x9f,
  add: 0xa0, sub: 0xa1, mul: 0xa2, div: 0xa3,
  fromI32: 0xb7, fromOtherFloat: 0xbb, saturateToI32: 0xfc02,
} as const;

export const Control = { unreachable: 0x00, return: 0x0f, select: 0x1b } as const;

/** Any object can name a block or a loop. */
export type Label = object;

const NO_RESULT = 0x40;
const UNNAMED: Label = {};
/** No single method writes more than this without making room again. */
const SLACK_BYTES = 32;

export class WasmWriter {
  private buffer = new Uint8Array(4096);
  private length = 0;
  private readonly open: Label[] = [];

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length);
  }

  /** One opcode or other byte; a value above 0xff is a prefix and its opcode. */
  op(code: number): this {
    if (this.length + SLACK_BYTES > this.buffer.length) this.makeRoom(SLACK_BYTES);
    if (code > 0xff) this.buffer[this.length++] = code >> 8;
    this.buffer[this.length++] = code;
    return this;
  }

  unsigned(value: number): this {
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.op((rest & 0x7f) | 0x80);
    return this.op(rest);
  }

  append(bytes: ArrayLike<number>): this {
    this.makeRoom(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** The bytes, preceded by their count. */
  sized(bytes: ArrayLike<number>): this {
    return this.unsigned(bytes.length).append(bytes);
  }

  i32(value: number): this {
    return this.op(0x41).signed(value | 0);
  }

  i64(value: number): this {
    return this.op(0x42).signed(value | 0);
  }

  f64(value: number): this {
    return this.op(0x44).append(new Uint8Array(Float64Array.of(value).buffer));
  }

  get(local: number): this {
    return this.op(0x20).unsigned(local);
  }

  set(local: number): this {
    return this.op(0x21).unsigned(local);
  }

  tee(local: number): this {
    return this.op(0x22).unsigned(local);
  }

  /** A load or a store, at `offset` past the address on the stack. */
  memory(opcode: number, offset: number): this {
    return this.op(opcode).op(0).unsigned(offset);
  }

  call(index: number): this {
    return this.op(0x10).unsigned(index);
  }

  callIndirect(type: number): this {
    return this.op(0x11).unsigned(type).op(0);
  }

  block(label: Label): this {
    return this.begin(0x02, label);
  }

  loop(label: Label): this {
    return this.begin(0x03, label);
  }

  if(): this {
    return this.begin(0x04, UNNAMED);
  }

  end(): this {
    this.open.pop();
    return this.op(0x0b);
  }

  branch(label: Label): this {
    return this.op(0x0c).depthOf(label);
  }

  branchIf(label: Label): this {
    return this.op(0x0d).depthOf(label);
  }

  branchTable(labels: readonly Label[], otherwise: Label): this {
    this.op(0x0e).unsigned(labels.length);
    for (const label of labels) this.depthOf(label);
    return this.depthOf(otherwise);
  }

  private begin(opcode: number, label: Label): this {
    this.open.push(label);
    return this.op(opcode).op(NO_RESULT);
  }

  private depthOf(label: Label): this {
    return this.unsigned(this.open.length - 1 - this.open.lastIndexOf(label));
  }

  private signed(value: number): this {
    let rest = value;
    for (; rest < -64 || rest > 63; rest >>= 7) this.op((rest & 0x7f) | 0x80);
    return this.op(rest & 0x7f);
  }

  private makeRoom(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.buffer = larger;
  }
}
