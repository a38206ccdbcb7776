/** How the page writes a number. */
import { BYTES_OF, formatValue, isReal, type ValueType } from '@millipedes/debugger';
import { hex, LAYOUTS } from '@millipedes/isa';

/** `auto` takes hexadecimal for what may well be an address, a colour or a mask. */
export const RADIXES = ['auto', 'decimal', 'hex'] as const;
export type Radix = (typeof RADIXES)[number];

/** The start of the devices' addresses, which would otherwise pass for negative numbers. */
const DEVICE_BYTES = 0x8000;

function looksLikeAddress(value: number): boolean {
  const { text, mmio } = LAYOUTS.Default;
  return Math.abs(value) >= text.first || (value - mmio.first) >>> 0 < DEVICE_BYTES;
}

export function showValue(value: number, radix: Radix, type: ValueType = 'word'): string {
  const inHex = radix === 'hex' || (radix === 'auto' && type === 'word' && looksLikeAddress(value));
  return inHex && !isReal(type)
    ? `0x${hex(value).slice(-2 * BYTES_OF[type])}`
    : formatValue(value, type);
}

export const formatCount = (count: number): string => count.toLocaleString('en-US');
