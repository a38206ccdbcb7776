import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatKeyScript, parseKeyScript } from './key-script.ts';
import { KEY_NAMES, keyNamed, keyTyping } from './keys.ts';
import { InputRecorder, inputFrom } from './timeline.ts';

const inputOf = (script: string) => inputFrom(parseKeyScript(script).holds);

it('holds a key for as long as any hold does, in the order of going down', () => {
  const input = inputOf('4-:c 2-5:a 3-4:b+a');
  const names = (frame) =>
    input(frame)
      .keys.map(({ name }) => name)
      .join('');
  expect([6, 1, 2, 3, 4, 5, 1e9].map(names)).toEqual(['c', '', 'a', 'ab', 'abc', 'ac', 'c']);
});

it('leaves the pointer where it was last moved', () => {
  const input = inputOf('2:mouse(1,2) 4:mouse(out)');
  expect([1, 3, 4].map((frame) => input(frame).mouse)).toEqual([
    undefined,
    { x: 1, y: 2 },
    undefined,
  ]);
});

it('records any input as a script that gives the same input again', () => {
  const characters = Array.from({ length: 256 }, (_, code) => keyTyping(String.fromCharCode(code)));
  const key = fc.constantFrom(...KEY_NAMES.map(keyNamed), ...characters.filter(Boolean));
  const input = fc.record({
    keys: fc.uniqueArray(key, { maxLength: 3, selector: ({ name }) => name }),
    mouse: fc.option(fc.record({ x: fc.nat(2), y: fc.nat(2) }), { nil: undefined }),
  });
  const spells = fc.array(fc.tuple(input, fc.integer({ min: 1, max: 3 })));
  const replays = fc.property(spells, (played) => {
    const frames = played.flatMap(([held, length]) => Array(length).fill(held));
    const recorder = new InputRecorder();
    for (const [index, held] of frames.entries()) recorder.record(index + 1, held);
    const replay = inputOf(formatKeyScript({ holds: recorder.holds }));
    expect(frames.map((_, index) => replay(index + 1))).toEqual(frames);
  });
  fc.assert(replays, { seed: 1, numRuns: 200 });
});
