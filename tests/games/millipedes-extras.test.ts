// What MIlliPedeS adds to the assignment: waves, gifts and animation.
import { describe, expect, it } from 'vitest';
import { crawling, game, RIGHT } from './millipedes-game.ts';

const BOLT = 1;
const HEART = 2;

/** Shoots a column of six mushrooms, which is what it takes to drop a gift. */
function shootSixMushrooms() {
  game.plant([3, 4, 5, 6, 7, 8].map((y) => [6, y]));
  for (let shot = 0; shot < 6; shot++) game.frames(1, 'b').frames(13);
  return game;
}

describe('waves', () => {
  it.each([
    { wave: 2, length: 7, stepFrames: 11 },
    { wave: 5, length: 10, stepFrames: 8 },
    { wave: 9, length: 12, stepFrames: 4 },
    { wave: 51, length: 12, stepFrames: 4 },
  ])(
    'wave $wave has $length segments and $stepFrames frames a step',
    ({ wave, length, stepFrames }) => {
      game.stage({ segments: crawling(1, [6, 8], RIGHT) });
      game
        .set({ wave: wave - 1 })
        .frames(1, 'b')
        .frames(50);
      expect(game.segments).toHaveLength(length);
      const [[start]] = game.tiles;
      const [[end]] = game.frames(11 * stepFrames).tiles;
      expect(Math.abs(end - start)).toBe(11);
    },
  );
});

describe('gifts', () => {
  it('fall from every sixth mushroom, and every third is a heart', () => {
    game.stage();
    const kinds = [1, 2, 3, 4].map(() => {
      const kind = shootSixMushrooms().word('gift_kind');
      game.frames(70);
      return kind;
    });
    expect(kinds).toEqual([BOLT, BOLT, HEART, BOLT]);
  });

  it('are lost below the bottom row', () => {
    game.stage();
    shootSixMushrooms().frames(1, 'left').frames(30);
    expect(game.spriteOn(6, 6)).toBe('bolt');
    game.frames(40);
    expect(['gift_kind', 'player_bolt_frames', 'score'].map((name) => game.word(name))).toEqual([
      0, 0, 30,
    ]);
  });

  it('a bolt doubles the speed of the bullet and the points, for a while', () => {
    game.stage();
    shootSixMushrooms().frames(70);
    expect(game.word('score')).toBe(6 * 5 + 50);
    expect(
      game
        .plant([[6, 1]])
        .frames(1, 'b')
        .frames(7).bullet,
    ).toEqual([6, 2]);
    expect(game.frames(360).word('score')).toBe(80 + 2 * 5);
    expect(game.frames(1, 'b').frames(7).bullet).toEqual([6, 6]);
  });

  it.each([
    [3, 4],
    [9, 9],
  ])('a heart turns %i lives into %i', (before, after) => {
    game.stage().set({ lives: before, gifts_dropped: 2 });
    expect(shootSixMushrooms().frames(70).word('lives')).toBe(after);
  });
});

it('stops the score at the five digits that fit', () => {
  game.stage({ mushrooms: [[6, 8]] }).set({ score: 99_998 });
  expect(game.frames(3, 'b').word('score')).toBe(99_999);
});

it('animates a segment that stands still', () => {
  game.stage({ segments: crawling(2, [5, 5], RIGHT) });
  const before = game.set({ millipede_wait: 100 }).frames(1).tilePixels(4, 5);
  expect(game.frames(8).tilePixels(4, 5)).not.toEqual(before);
  expect(game.frames(8).tilePixels(4, 5)).toEqual(before);
});

it('never faults, nor leaves the player on a mushroom, in 100 games of random keys', () => {
  const keys = ['up', 'down', 'left', 'right', 'b', 'z', 'x', 'c'];
  for (let seed = 0; seed < 100; seed++) {
    // The games start at different waves, so that long and quick millipedes get their turn.
    game
      .start(seed)
      .set({ wave: 1 + (seed % 10) })
      .playRandomly(seed, keys, 1000);
    expect(game.word('frame_counter'), `seed ${seed}`).toBeGreaterThan(100);
    expect(game.mushrooms, `seed ${seed}`).not.toContainEqual(game.player);
  }
});
