/** How the page writes a number. */
import { formatValue, type ValueType } from '@millipedes/debugger';
import { hex } from '@millipedes/isa';

/** Smaller numbers are seldom addresses, colours or masks. */
const LEAST_SHOWN_IN_HEX = 0x10000;
/** Device addresses start here, and would otherwise pass for small negative numbers. */
const DEVICE_ADDRESSES = { first: -0x10000, last: -0x8000 };

export function showValue(value: number, type: ValueType = 'word'): string {
  const isDevice = value >= DEVICE_ADDRESSES.first && value <= DEVICE_ADDRESSES.last;
  const isLarge = Math.abs(value) >= LEAST_SHOWN_IN_HEX || isDevice;
  return type === 'word' && isLarge ? hex(value) : formatValue(value, type);
}
