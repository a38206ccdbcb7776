import { createMachine, load } from 'millipedes';
import { expect, test } from 'vitest';

test('the left arrow moves the player', async () => {
  const game = createMachine(await load('millipedes'), { keys: '2-4:b' });
  game.runFrames(20);
  const before = game.readWord('player_x');
  game.press('left', 10);
  expect(game.readWord('player_x')).toBeLessThan(before);
});
