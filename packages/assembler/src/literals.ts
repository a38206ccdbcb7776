/** The values of integers, characters and strings, by Java's rules as MARS applies them. */

const ESCAPES: Readonly<Record<string, number>> = {
  n: 10,
  t: 9,
  r: 13,
  b: 8,
  f: 12,
  0: 0,
  '\\': 92,
  "'": 39,
  '"': 34,
};

const SHORT_DECIMAL = /^-?[1-9]\d{0,8}$/;
const SIGNED_INTEGER = /^([+-]?)(?:0x([\da-f]+)|0([0-7]+)|(0|[1-9]\d*))$/i;

/** The value as a signed word. Only an unsigned decimal or eight hex digits may pass 2^31 - 1. */
export function parseInteger(word: string, allowBinary: boolean): number | undefined {
  if (SHORT_DECIMAL.test(word)) return Number(word);
  const match = SIGNED_INTEGER.exec(word);
  if (match) {
    const [, sign, hex, octal, decimal] = match;
    const size = Number.parseInt(hex ?? octal ?? decimal, hex ? 16 : octal ? 8 : 10);
    const value = sign === '-' ? -size : size;
    if (value === (value | 0) || (!sign && hex?.length === 8)) return value | 0;
  }
  if (/^\d+$/.test(word)) return wrappedDecimal(word);
  if (allowBinary && /^0b[01]{1,32}$/i.test(word)) return Number.parseInt(word.slice(2), 2) | 0;
  return undefined;
}

function wrappedDecimal(digits: string): number {
  // 10^32 is a multiple of 2^32, so earlier digits change nothing.
  return Number(BigInt.asIntN(32, BigInt(digits.slice(-32))));
}

/** Whether an integer token lost its upper bits. */
export function overflowsWord(image: string): boolean {
  if (image.length < 10 || !/^\d+$/.test(image)) return false;
  const isOctal = /^0[0-7]+$/.test(image) && Number.parseInt(image, 8) <= 0x7fffffff;
  return !isOctal && Number(image) > 0xffffffff;
}

/** `image` has its quotes. */
export function parseCharacter(image: string): number | undefined {
  if (/^'[^'\\]'$/.test(image)) return image.charCodeAt(1);
  if (/^'\\[0-3][0-7]{2}'$/.test(image)) return Number.parseInt(image.slice(2, 5), 8);
  return /^'\\.'$/.test(image) ? ESCAPES[image[2]] : undefined;
}

export function isClosedString(image: string): boolean {
  let index = 1;
  while (index < image.length - 1) index += image[index] === '\\' ? 2 : 1;
  return index === image.length - 1 && image[index] === '"';
}

/** The UTF-16 codes of a string. Its last character is taken for the closing quote, whatever it is. */
export function stringCodes(image: string): number[] {
  const codes: number[] = [];
  for (let index = 1; index < image.length - 1; index++) {
    const escaped = image[index] === '\\' ? ESCAPES[image[++index]] : undefined;
    codes.push(escaped ?? image.charCodeAt(index));
  }
  return codes;
}

/** The first escape that does not mean what it means in C, such as `\x41` or `\101`. */
export function misleadingEscape(image: string): string | undefined {
  for (const [text] of image.matchAll(/\\(?:[0-7]{3}|x[\da-fA-F]{1,2}|.)/g)) {
    if (!(text.slice(1) in ESCAPES)) return text;
  }
  return undefined;
}
