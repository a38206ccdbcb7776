/** Bytes, as an editor or a word processor saved them, to source text. */

/** Where Windows-1252 differs from Latin-1: 0x80-0x9f. Some Node builds decode it as Latin-1. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** How much of a file's start is looked at to tell what it is. */
const SAMPLE_LENGTH = 1024;

/** Text may hold a stray control character; one byte in ten of a binary file is one. */
const MOST_CONTROLS_IN_TEXT = 1 / 50;
const ESCAPE = '\x1b';

/** The signatures are in lower case. */
const DOCUMENTS: readonly (readonly [signature: string, name: string])[] = [
  ['{\\rtf', 'a rich-text (RTF) document'],
  ['%pdf-', 'a PDF document'],
  ['pk\x03\x04', 'a ZIP archive or a Word document'],
  ['<!doctype html', 'a web page'],
  ['<html', 'a web page'],
];

/** The text, or what the file is instead. Line ends are left as they are. */
export function decodeSource(bytes: Uint8Array): string | { readonly notText: string } {
  const text = decodeText(bytes);
  const sample = text.slice(0, SAMPLE_LENGTH).trimStart().toLowerCase();
  const document = DOCUMENTS.find(([signature]) => sample.startsWith(signature));
  if (document) return { notText: document[1] };
  if (isBinary(sample)) return { notText: 'a binary file' };
  // DOS editors end a file with Ctrl-Z.
  const trimmed = text.trimEnd();
  return trimmed.endsWith('\x1a') ? trimmed.slice(0, -1) : text;
}

function isBinary(sample: string): boolean {
  const controls = sample.match(/[^\t-\r -\uffff]/g) ?? [];
  // Strings hold escapes to colour a terminal.
  const count = controls.filter((control) => control !== ESCAPE).length;
  return count > Math.max(1, sample.length * MOST_CONTROLS_IN_TEXT);
}

/** UTF-16, UTF-8 or else Windows-1252, without any byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252_EXTRAS[code.charCodeAt(0) - 0x80]);
  }
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, ASCII shows as every second byte being 0.
  const start = Array.from(bytes.subarray(0, 8), (byte) => Math.sign(byte)).join('');
  return start === '10101010' ? 'utf-16le' : start === '01010101' ? 'utf-16be' : undefined;
}
