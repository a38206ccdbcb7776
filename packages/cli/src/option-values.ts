/** Parsers for the values of options. What they throw, commander shows as a usage error. */
import { InvalidArgumentError } from 'commander';

/** Decimal or `0x` hexadecimal, with both ends included. */
export function integerBetween(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const value = /^(-?\d+|0x[\da-f]+)$/i.test(text) ? Number(text) : Number.NaN;
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${lowest} to ${highest}.`);
  };
}

export function wordAddress(text: string): number {
  const address = integerBetween(0, 0xffffffff)(text);
  if (address % 4 === 0) return address;
  throw new InvalidArgumentError('Expected an address that is a multiple of 4.');
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
