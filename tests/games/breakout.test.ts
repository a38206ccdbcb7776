// Breakout's rules, each played through the keys and read from memory or pixels.
import { pixelAt } from '@millipedes/machine';
import { beforeEach, describe, expect, test } from 'vitest';
import { loadGame } from './harness.ts';

const FINE = 256;
const BALL_SIZE = 20;
const COLUMNS = 7;
const PLACES = 49;
const CAPSULE = { wide: 1, multi: 2, slow: 3, life: 4 };
const WHITE = 0xffffff;

const game = await loadGame('examples/breakout');
beforeEach(() => {
  game.start().frames(1);
});

function ball(index = 0) {
  const [inPlay, x, y, dx, dy] = [0, 4, 8, 12, 16].map((field) =>
    game.word('balls', index * BALL_SIZE + field),
  );
  return { inPlay, x: Math.floor(x / FINE), y: Math.floor(y / FINE), dx, dy };
}

const ballsInPlay = () => [0, 1, 2].map(ball).filter((each) => each.inPlay);
const bricks = () => Array.from({ length: PLACES }, (_, place) => game.byte('bricks', place));

/** Sends the first ball off from a pixel. A heading of 256 is full speed along that axis. */
function throwBall(x, y, dx, dy) {
  for (const [field, value] of [x * FINE, y * FINE, dx, dy].entries()) {
    game.setWord('balls', value, 4 + 4 * field);
  }
}

/** Leaves only these bricks, each `[column, row, colour]`. */
function layBricks(...list) {
  for (let place = 0; place < PLACES; place++) game.setByte('bricks', 0, place);
  for (const [column, row, colour] of list) game.setByte('bricks', colour, row * COLUMNS + column);
  game.setWord('bricks_left', list.length);
}

/** Keeps the ball out of the way, going from wall to wall. */
const parkBall = () => throwBall(60, 100, FINE, 0);

function missBall() {
  const lives = game.word('lives');
  throwBall(10, 124, 0, FINE);
  game.until(() => game.word('lives') < lives, { limit: 10 });
}

function dropCapsule(kind, x = game.word('paddle_x') - 4) {
  game.setWord('capsule_kind', kind);
  game.setWord('capsule_x', x);
  game.setWord('capsule_y', 108 * FINE);
  game.until(() => game.word('capsule_kind') === 0, { limit: 40 });
}

function area(left, top, width, height) {
  const picture = game.picture();
  return Array.from({ length: width * height }, (_, index) =>
    pixelAt(picture, left + (index % width), top + Math.floor(index / width)),
  );
}

/** The first and last pixel of the paddle's widest row that are not sky. */
function paddleOnScreen() {
  const sky = game.pixel(64, 127);
  const row = area(8, 120, 112, 1);
  const isPaddle = (colour) => colour !== sky;
  return [8 + row.findIndex(isPaddle), 8 + row.findLastIndex(isPaddle)];
}

/** Plays a frame as a person might: under the lowest ball, but not always dead centre. */
function chase() {
  const [lowest] = ballsInPlay().sort((a, b) => b.y * Math.sign(b.dy) - a.y * Math.sign(a.dy));
  const aim = lowest.x + 2 + ((game.machine.frame >> 7) % 5) * 4 - 8;
  const gap = aim - game.word('paddle_x');
  game.frames(1, gap > 1 ? 'right' : gap < -1 ? 'left' : '');
}

test('needs no flags', () => {
  expect(game.project.program.dialect.name).toBe('pitt-2025');
  expect(game.picture()).toMatchObject({ width: 128, height: 128 });
});

describe('the paddle', () => {
  beforeEach(parkBall);

  test.each([
    ['left', -20],
    ['right', 20],
    ['left+right', 0],
    ['', 0],
  ])('with "%s" held for 10 frames, moves by %i', (keys, distance) => {
    game.frames(10, keys);
    expect(paddleOnScreen()).toEqual([52 + distance, 75 + distance]);
  });

  test('stops at each wall', () => {
    game.frames(80, 'left');
    expect(paddleOnScreen()).toEqual([8, 31]);
    game.frames(80, 'right');
    expect(paddleOnScreen()).toEqual([96, 119]);
  });
});

describe('the ball', () => {
  test('leaves the paddle at once with no key, and is drawn where it is', () => {
    const before = ball();
    game.frames(10);
    expect(ball().y).toBeLessThan(before.y - 5);
    expect(game.pixel(ball().x + 1, ball().y + 1)).toBe(WHITE);
    expect(game.pixel(before.x + 1, before.y + 1)).not.toBe(WHITE);
  });

  test.each([
    ['left wall', [12, 90, -181, -181], { x: 8, dx: 181, dy: -181 }],
    ['right wall', [112, 90, 181, -181], { x: 116, dx: -181, dy: -181 }],
    ['top', [60, 19, 181, -181], { y: 16, dx: 181, dy: 181 }],
  ])('rebounds from the %s', (_, [x, y, dx, dy], after) => {
    throwBall(x, y, dx, dy);
    game.until(() => ball().dx !== dx || ball().dy !== dy, { limit: 12 });
    expect(ball()).toMatchObject(after);
  });

  test('rebounds from the paddle, at an angle that depends on where it lands', () => {
    const slopes = [49, 53, 57, 60, 64, 67, 71, 75].map((x) => {
      throwBall(x, 110, 0, FINE);
      game.until(() => ball().dy < 0, { limit: 8 });
      return ball().dx;
    });
    expect(slopes).toEqual([-222, -181, -128, -66, 66, 128, 181, 222]);
  });

  test.each([48, 76])('at x = %i just misses the paddle', (x) => {
    throwBall(x, 110, 0, FINE);
    game.frames(25);
    expect(game.word('lives')).toBe(3);
  });

  test('is served again from the paddle after a miss, with no key', () => {
    missBall();
    game.frames(10, 'right');
    expect(ball()).toMatchObject({ inPlay: 1, x: game.word('paddle_x') - 2, y: 114 });
    game.until(() => ball().y < 100, { limit: 90 });
  });
});

describe('a brick', () => {
  // The brick covers x 56-71 and y 40-47.
  test.each([
    ['below', [62, 54, 0, -FINE]],
    ['above', [62, 30, 0, FINE]],
    ['the left', [46, 42, FINE, 0]],
    ['the right', [78, 42, -FINE, 0]],
  ])('hit from %s vanishes, scores and turns the ball back', (_, [x, y, dx, dy]) => {
    layBricks([3, 3, 2], [0, 0, 1]);
    throwBall(x, y, dx, dy);
    expect(game.frames(1).pixel(64, 44)).toBe(0x27bf55);
    game.until(() => game.word('score') > 0, { limit: 12 });
    expect(ball()).toMatchObject({ dx: 0 - dx, dy: 0 - dy });
    expect(bricks().filter(Boolean)).toEqual([1]);
    parkBall();
    expect(game.frames(30).pixel(64, 44)).toBe(game.pixel(30, 44));
  });

  test.each([1, 2, 3, 4, 5, 6])('of colour %i is worth ten times that', (colour) => {
    layBricks([3, 3, colour], [0, 0, 1]);
    throwBall(62, 50, 0, -FINE);
    expect(game.frames(8).word('score')).toBe(10 * colour);
  });

  test('has the colour of its row in the first level', () => {
    const colours = [28, 36, 44, 52, 60].map((y) => game.pixel(16, y));
    expect(colours).toEqual([0xec3348, 0xf7821b, 0xf5cf1d, 0x27bf55, 0x2f7df6]);
  });
});

test('the score is shown, digit by digit', () => {
  parkBall();
  const digitsOf = (score) => {
    game.setWord('score', score);
    game.frames(1);
    return [0, 1, 2, 3, 4, 5].map((place) => area(8 * place, 0, 8, 8).join());
  };
  const [low, high] = [digitsOf(12345), digitsOf(678901)];
  expect(new Set([...low, ...high]).size).toBe(10);
  expect(high.slice(4)).toEqual(low.slice(0, 2));
});

describe('power-ups', () => {
  beforeEach(parkBall);

  test('the fifth brick drops a capsule, which falls', () => {
    for (let column = 0; column < 5; column++) {
      expect(game.word('capsule_kind')).toBe(0);
      throwBall(14 + 16 * column, 65, 0, -FINE);
      game.frames(3);
    }
    parkBall();
    expect(game.word('capsule_x')).toBe(76);
    game.until(() => game.word('capsule_y') > 80 * FINE, { limit: 60 });
    expect(game.pixel(79, 84)).not.toBe(game.pixel(60, 84));
  });

  test('wide stretches the paddle for a while, inside the walls', () => {
    game.frames(30, 'left');
    dropCapsule(CAPSULE.wide);
    game.frames(10);
    expect(paddleOnScreen()).toEqual([8, 47]);
    expect(game.word('score')).toBe(100);
    expect(game.until(() => game.word('paddle_width') === 24)).toBeGreaterThan(600);
  });

  test('multi gives three balls, and only the last one missed costs a life', () => {
    dropCapsule(CAPSULE.multi);
    expect(new Set(ballsInPlay().map(({ dx }) => dx)).size).toBe(3);
    throwBall(10, 124, 0, FINE);
    game.frames(10);
    expect(ballsInPlay()).toHaveLength(2);
    expect(game.word('lives')).toBe(4);
    game.until(() => game.word('lives') === 3);
  });

  test('slow slows the ball', () => {
    const travel = () => {
      parkBall();
      game.frames(20);
      return ball().x - 60;
    };
    const before = travel();
    dropCapsule(CAPSULE.slow);
    expect(travel()).toBeLessThan(before);
  });

  test('a heart is a life, up to five', () => {
    dropCapsule(CAPSULE.life);
    expect(game.word('lives')).toBe(5);
    dropCapsule(CAPSULE.life);
    expect(game.word('lives')).toBe(5);
  });

  test('a capsule that is missed does nothing', () => {
    dropCapsule(CAPSULE.life, 12);
    expect([game.word('lives'), game.word('score')]).toEqual([4, 0]);
  });
});

describe('levels and lives', () => {
  test('the last brick brings new bricks and a quicker ball', () => {
    const layouts = new Set();
    for (let level = 1; level <= 7; level++) {
      expect(game.word('level')).toBe(level);
      expect(bricks().filter(Boolean)).toHaveLength(game.word('bricks_left'));
      layouts.add(bricks().join());
      const speed = game.word('ball_speed');
      game.until(() => game.word('serve_wait') === 0);
      layBricks([3, 3, 1]);
      throwBall(62, 50, 0, -FINE);
      expect(game.frames(5).word('ball_speed')).toBeGreaterThan(speed);
    }
    expect(layouts.size).toBe(6);
  });

  test('each miss takes a heart, and after the last an arrow starts a new game', () => {
    const hearts = () => [11, 12, 13, 14, 15].filter((tile) => game.pixel(8 * tile + 3, 3)).length;
    for (let lives = 4; lives > 0; lives--) {
      expect(hearts()).toBe(lives);
      game.until(() => game.word('serve_wait') === 0);
      missBall();
    }
    game.setWord('score', 120);
    game.frames(200, 'left');
    expect([hearts(), ballsInPlay().length, game.word('score')]).toEqual([0, 0, 120]);
    expect(area(24, 80, 80, 8)).toContain(0xffe970);
    game.frames(1).frames(2, 'right');
    expect([hearts(), game.word('score'), game.word('bricks_left')]).toEqual([4, 0, 35]);
  });
});

test('walls, the paddle, bricks and a miss each have a sound of their own', () => {
  const soundOf = (x, y, dx, dy) => {
    game.start().frames(1).notes = [];
    throwBall(x, y, dx, dy);
    game.until(() => game.notes.length > 0, { limit: 10 });
    return game.notes[0].instrument;
  };
  const sounds = [
    soundOf(10, 90, -FINE, 0),
    soundOf(62, 112, 0, FINE),
    soundOf(62, 66, 0, -FINE),
    soundOf(10, 124, 0, FINE),
  ];
  expect(new Set(sounds).size).toBe(4);
});

test('a player who follows the ball clears a level, and no ball leaves the court', () => {
  for (let frame = 0; frame < 10_000 && game.word('level') === 1; frame++) {
    chase();
    expect(ballsInPlay().filter(({ x, y }) => x < 8 || x > 116 || y < 16)).toEqual([]);
  }
  expect(game.word('level')).toBe(2);
});

test('50 seeds of random keys never fault', () => {
  for (let seed = 0; seed < 50; seed++) {
    game.start(seed).playRandomly(seed, ['left', 'right', 'space'], 800);
    expect(game.halted).toBeFalsy();
  }
});
