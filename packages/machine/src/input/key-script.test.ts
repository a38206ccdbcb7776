import { describe, expect, it } from 'vitest';
import { formatHold, formatKeyScript, parseKeyScript } from './key-script.ts';

const tidy = (text: string) => parseKeyScript(text).holds.map(formatHold).join(' ');

describe('a key script', () => {
  it.each([
    ['2-4:b 30-50:left 60:up+b', '2-4:b 30-50:left 60:up+b'],
    ['2 - 4 : B, 5:Page_Up; 6:ESC + Return', '2-4:b 5:pageup 6:escape+enter'],
    [`1:'A' 2:"a" 3:' ' 4:'#' 5:'+'+'''`, `1:'A' 2:a 3:space 4:'#' 5:'+'+quote`],
    ['7-:x', '7-:x'],
    ['3:click+Mouse( 4, 5 ) 9:mouse(out)', '3:mouse(4,5)+click 9:mouse(out)'],
    ['# start\r\n1:b # fire\r\n\r\n\t2:c\r', '1:b 2:c'],
    ['', ''],
  ])('%j holds %j', (text, holds) => {
    expect(tidy(text)).toBe(holds);
  });

  it("gives a shifted character its key's code", () => {
    expect(parseKeyScript("1:'A'+'?'").holds[0].keys).toMatchObject([
      { code: 65, character: 65 },
      { code: 47, character: 63 },
    ]);
  });

  it.each([
    ['1:lefft', 1, 'unknown key `lefft`; did you mean left'],
    ['1:b\nleft', 2, '`left` is not FRAME:KEY'],
    ['2–4:b', 1, 'its dash is not the plain `-`'],
    ['0:b', 1, 'frames count from 1'],
    ['9-3:b', 1, 'ends before it starts'],
    ['1:mouse(3)', 1, 'is not mouse(X,Y)'],
    ['version 2', 1, 'this release reads version 1'],
    ['seed "x"', 1, 'takes a whole number'],
    ['seed 99999999999', 1, 'does not fit in 32 bits'],
    ['frames -1', 1, 'is negative'],
    ['stdin "\\q"', 1, 'unknown escape'],
  ])('%j is refused at line %i', (text, line, message) => {
    const refusal = expect.objectContaining({ line, message: expect.stringContaining(message) });
    expect(() => parseKeyScript(text)).toThrow(refusal);
  });

  it.each(['5\n"é" # no comment\n', ''])('keeps its settings, with stdin %j', (stdin) => {
    const script = { ...parseKeyScript('2:b'), seed: -7, frames: 90, stdin };
    expect(parseKeyScript(formatKeyScript(script))).toEqual(script);
  });
});
