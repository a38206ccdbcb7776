import { expect, it } from 'vitest';
import { LiveInput } from './live-input.ts';

const frames = (input, count) =>
  Array.from({ length: count }, () =>
    input
      .take()
      .keys.map(({ name }) => name)
      .join('+'),
  );

it('holds a key until it is released, and gives one frame to the shortest tap', () => {
  const input = new LiveInput(false);
  input.press('ArrowLeft', 'Left');
  input.press('KeyB', 'B');
  input.release('KeyB');
  expect(frames(input, 3)).toEqual(['left+b', 'left', 'left']);
  input.releaseAll();
  expect(frames(input, 1)).toEqual(['']);
});

it('gives the stock keyboard one character a frame, in its own case', () => {
  const input = new LiveInput(true);
  const accepted = ['a', 'Shift', 'A', 'Enter'].map((name) => input.press(name, name));
  expect(accepted).toEqual([true, false, true, true]);
  expect(frames(input, 4)).toEqual(['a', "'A'", 'enter', '']);
});
