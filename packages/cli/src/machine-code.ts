/** Reads machine words from a file in any of the formats that a dump can have. */
import { decodeText } from '@millipedes/project';
import { CommandError, ExitCode } from './exit.ts';

export const CODE_FORMATS = ['HexText', 'BinaryText', 'Binary', 'HEX'] as const;
export type CodeFormat = (typeof CODE_FORMATS)[number];

const COMMENT = /(#|\/\/|;).*/;
/** The first line of a Logisim memory image. */
const LOGISIM_HEADER = /^v[23]\.0 (raw|hex)/;
const RECORD = { data: 0, end: 1 };

interface Line {
  readonly text: string;
  /** Ends the command, naming this line. */
  readonly refuse: (problem: string) => never;
}

/** Without a format, the contents tell. A binary file holds each word low byte first. */
export function readMachineCode(path: string, bytes: Uint8Array, given?: CodeFormat): number[] {
  const text = given === 'Binary' ? '' : decodeText(bytes);
  const lines = linesOf(path, text);
  const format = given ?? formatOf(text, lines);
  if (format === 'Binary') return binaryWords(path, bytes);
  if (format === 'HEX') return intelHexWords(lines);
  return lines.flatMap((line) => textWords(line, format));
}

function linesOf(path: string, text: string): Line[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index) => ({
      text: line.replace(COMMENT, '').trim(),
      refuse(problem: string): never {
        throw new CommandError(`${path} line ${index + 1}: ${problem}`, ExitCode.doesNotAssemble);
      },
    }))
    .filter((line) => line.text !== '' && !LOGISIM_HEADER.test(line.text));
}

function formatOf(text: string, lines: readonly Line[]): CodeFormat {
  if (/[^\P{Cc}\t\r\n]/u.test(text)) return 'Binary';
  const first = lines[0]?.text ?? '';
  if (first.startsWith(':')) return 'HEX';
  return /^(0b)?[01]{32}\b/.test(first) ? 'BinaryText' : 'HexText';
}

function binaryWords(path: string, bytes: Uint8Array): number[] {
  if (bytes.length % 4 !== 0) {
    const problem = `${path} has ${bytes.length} bytes, which is not a whole number of 4-byte words`;
    throw new CommandError(problem, ExitCode.doesNotAssemble);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: bytes.length / 4 }, (_, index) => view.getInt32(4 * index, true));
}

function textWords({ text, refuse }: Line, format: 'HexText' | 'BinaryText'): number[] {
  const [pattern, radix, expected] =
    format === 'HexText'
      ? [/^(?:0x(?=.)0*([\da-f]{1,8})|([\da-f]{8}|0))$/i, 16, '8 hexadecimal digits']
      : [/^(?:0b)?([01]{32})$/, 2, '32 binary digits'];
  return (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const match = pattern.exec(word) ?? refuse(`\`${word}\` is not a word of ${expected}`);
    return Number.parseInt(match[1] ?? match[2], radix) | 0;
  });
}

/** As MARS writes it: each word high byte first, and no gaps. */
function intelHexWords(lines: readonly Line[]): number[] {
  const words: number[] = [];
  let expected: number | undefined;
  for (const line of lines) {
    const { type, address, data } = recordOf(line);
    if (type === RECORD.end) break;
    if (type !== RECORD.data) continue;
    if (data.length % 4 !== 0) line.refuse('the record does not hold whole words');
    if (address !== (expected ?? address))
      line.refuse('the record does not follow on from the last');
    expected = (address + data.length) & 0xffff;
    for (let at = 0; at < data.length; at += 4) words.push(data.readInt32BE(at));
  }
  return words;
}

function recordOf({ text, refuse }: Line): { type: number; address: number; data: Buffer } {
  // Past 64 KB, MARS writes an address of five or six digits.
  const fields =
    /^:([\da-f]{2})([\da-f]+)$/i.exec(text) ?? refuse('this is not an Intel HEX record');
  const tail = 2 * (Number.parseInt(fields[1], 16) + 2);
  if (fields[2].length < 4 + tail) refuse('the record is shorter than it says');
  const bytes = Buffer.from(fields[1] + fields[2].slice(-4 - tail), 'hex');
  if (bytes.reduce((sum, byte) => sum + byte) % 256 !== 0) refuse('the checksum is wrong');
  return { type: bytes[3], address: bytes.readUInt16BE(1), data: bytes.subarray(4, -1) };
}
