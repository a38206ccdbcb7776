/** Floats and doubles as Java reads them, rounded once to the precision that is asked for. */

export type Precision = 'float' | 'double';

const FORMATS = {
  float: { bits: 24, leastExponent: -149 },
  double: { bits: 53, leastExponent: -1074 },
};
const SPECIAL = /^[+-]?(NaN|Infinity)$/;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?[fd]?$/i;
const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)[fd]?$/i;
/** No digit beyond this many can change the rounding, except by not being 0. */
const SIGNIFICANT_DIGITS = 800;
/** In binary places: beyond it every value is 0 or infinite. */
const EXPONENT_LIMIT = 1200;

export function parseReal(text: string, precision: Precision): number | undefined {
  if (SPECIAL.test(text)) return Number(text);
  const decimal = DECIMAL.exec(text);
  if (decimal && precision === 'double') return Number.parseFloat(text);
  const match = decimal ?? HEXADECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = '', power = '0'] = match;
  const magnitude = magnitudeOf(whole, fraction, Number(power), decimal ? 10 : 16, precision);
  return sign === '-' ? -magnitude : magnitude;
}

function magnitudeOf(
  whole: string,
  fraction: string,
  power: number,
  radix: 10 | 16,
  precision: Precision,
): number {
  const all = (whole + fraction).replace(/^0+/, '');
  if (all === '') return 0;
  const dropped = all.slice(SIGNIFICANT_DIGITS);
  const digits = all.slice(0, SIGNIFICANT_DIGITS) + (/[^0]/.test(dropped) ? '1' : '');
  const shifted = all.length - digits.length - fraction.length;

  const [base, exponent] = radix === 10 ? [10, power + shifted] : [2, power + 4 * shifted];
  const size = digits.length * Math.log2(radix) + exponent * Math.log2(base);
  if (Math.abs(size) > EXPONENT_LIMIT) return size > 0 ? Number.POSITIVE_INFINITY : 0;

  const mantissa = BigInt(radix === 10 ? digits : `0x${digits}`);
  const scale = BigInt(base) ** BigInt(Math.abs(exponent));
  return exponent < 0 ? round(mantissa, scale, precision) : round(mantissa * scale, 1n, precision);
}

/** The quotient, to the nearest value of the precision, ties to even. */
function round(numerator: bigint, denominator: bigint, precision: Precision): number {
  const { bits, leastExponent } = FORMATS[precision];
  const estimate = numerator.toString(2).length - denominator.toString(2).length - bits;
  for (let exponent = Math.max(estimate, leastExponent); ; exponent++) {
    const top = exponent < 0 ? numerator << BigInt(-exponent) : numerator;
    const bottom = exponent > 0 ? denominator << BigInt(exponent) : denominator;
    const quotient = top / bottom;
    if (quotient >> BigInt(bits) !== 0n) continue;
    const twiceRest = 2n * (top % bottom);
    const up = twiceRest > bottom || (twiceRest === bottom && quotient % 2n === 1n);
    const value = Number(up ? quotient + 1n : quotient) * 2 ** exponent;
    return precision === 'float' ? Math.fround(value) : value;
  }
}
