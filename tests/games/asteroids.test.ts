// The rules of Asteroids, each played through the keys and read from memory.
import { describe, expect, it } from 'vitest';
import {
  between,
  game,
  LARGE,
  MEDIUM,
  NEVER,
  SAUCER,
  SECOND,
  SHIP,
  SMALL,
  speedOf,
} from './asteroids-game.ts';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 1));
const velocity = ({ vx, vy }) => [vx, vy];
const heading = (degrees: number, length: number) => [
  length * Math.sin((degrees * Math.PI) / 180),
  -length * Math.cos((degrees * Math.PI) / 180),
];

describe('the universe', () => {
  it('runs at 50 frames a second', () => {
    const before = game.alone().frames(1).machine.time;
    expect(game.frames(SECOND).machine.time - before).toBeCloseTo(1000, -1);
  });

  it.each([
    { edge: 'left', from: { x: 4, vx: -50 }, to: [978, 512] },
    { edge: 'right', from: { x: 1020, vx: 50 }, to: [46, 512] },
    { edge: 'top', from: { y: 4, vy: -50 }, to: [512, 978] },
    { edge: 'bottom', from: { y: 1020, vy: 50 }, to: [512, 46] },
  ])('is 1024 across and wraps at the $edge', ({ from, to }) => {
    const { x, y } = game.alone().move('ship', from).frames(SECOND).ship;
    expect([x, y]).toEqual(near(...to));
  });
});

describe('the ship', () => {
  it('starts at rest in the middle, and needs no key to begin', () => {
    expect(game.start().frames(1).frames(1, 'f').ship).toMatchObject({
      x: 512,
      y: 512,
      vx: 0,
      angle: 4,
    });
  });

  it.each([
    { keys: 'f', seconds: 1, angle: 200 },
    { keys: 'd', seconds: 1, angle: 160 },
    { keys: 'f', seconds: 2, angle: 40 },
    { keys: 'd+f', seconds: 1, angle: 0 },
  ])('spins at 200 degrees a second: $keys for $seconds s', ({ keys, seconds, angle }) => {
    game.alone().frames(seconds * SECOND, keys);
    expect(game.frames(5).ship.angle).toBeCloseTo(angle, 2);
  });

  it.each([0, 11, 22, 34, 45, 56, 68, 80])('accelerates at 120 after %i frames of f', (turn) => {
    game.alone().frames(turn, 'f').frames(SECOND, 'j');
    expect(velocity(game.ship)).toEqual(near(...heading(4 * turn, 120)));
  });

  it('coasts', () => {
    game.alone().frames(SECOND, 'j').frames(SECOND);
    expect(velocity(game.ship)).toEqual(near(0, -120));
  });

  it('goes no faster than 500, and can still steer there', () => {
    game.alone().frames(10, 'f');
    expect(speedOf(game.frames(4 * SECOND, 'j').ship)).toBeCloseTo(480, 1);
    expect(velocity(game.frames(SECOND, 'j').ship)).toEqual(near(...heading(40, 500)));
    const { ship } = game.frames(15, 'f').frames(SECOND, 'j');
    expect(speedOf(ship)).toBeCloseTo(500, 1);
    expect(ship.vx).toBeGreaterThan(heading(45, 500)[0]);
  });
});

describe('hyperspace', () => {
  it('goes to random places, which reach to a tenth inside each edge', () => {
    game.alone();
    const places = Array.from({ length: 300 }, () => game.frames(1, 'space').frames(1).ship);
    for (const axis of ['x', 'y']) {
      const values = places.map((place) => place[axis]).sort((a, b) => a - b);
      expect(new Set(values).size).toBe(places.length);
      expect(values[0]).toSatisfy((least) => least >= 102.4 && least < 120);
      expect(values.at(-1)).toSatisfy((most) => most <= 921.6 && most > 904);
    }
  });

  it('jumps once for a key that stays down', () => {
    const { ship } = game.alone().frames(1, 'space');
    expect(ship.x).not.toBe(512);
    expect(game.frames(SECOND, 'space').ship).toEqual(ship);
  });
});

describe('a missile', () => {
  it('starts just ahead of the ship, at its velocity plus a third of top speed', () => {
    game.alone().frames(SECOND, 'j').frames(30, 'f').frames(1, 'k');
    const [missile] = game.bodies('missiles');
    const [vx, vy] = heading(120, 500 / 3);
    expect(between(game.ship, missile)).toEqual(near(...heading(120, 32)));
    expect(velocity(missile)).toEqual(near(vx, vy - 120));
  });

  it('is fired by every tap, and about three times a second by a held key', () => {
    game.alone().frames(1, 'k').frames(1).frames(1, 'k');
    expect(game.bodies('missiles')).toHaveLength(2);
    game.alone().frames(2 * SECOND, 'k');
    expect(game.bodies('missiles')).toHaveLength(7);
  });

  it('is not fired while 20 are flying', () => {
    game.alone();
    for (let tap = 0; tap < 30; tap++) game.frames(1, 'k').frames(1);
    expect(game.bodies('missiles')).toHaveLength(20);
    expect(game.ship).toMatchObject({ kind: SHIP, x: 512, y: 512 });
  });

  it('is spent after 2.5 s, and leaves no explosion', () => {
    game.alone().frames(1, 'k');
    expect(game.until(() => game.bodies('missiles').length === 0)).toBe(2.5 * SECOND);
    expect(game.bodies('explosions')).toEqual([]);
  });
});

describe('asteroids', () => {
  it.each([0, 1, 2, 3])('start large and far from the ship, and move at 100 (seed %i)', (seed) => {
    const before = game.start(seed).frames(1).bodies('asteroids');
    const after = game.frames(SECOND).bodies('asteroids');
    expect(game.kinds('asteroids')).toEqual([LARGE, LARGE, LARGE]);
    for (const [index, asteroid] of before.entries()) {
      expect(Math.hypot(...between(game.ship, asteroid))).toBeGreaterThan(400);
      expect(Math.hypot(...between(asteroid, after[index]))).toBeCloseTo(100, 1);
    }
  });

  it.each([
    { size: 'large', kind: LARGE, leaves: [MEDIUM, MEDIUM], points: 20 },
    { size: 'medium', kind: MEDIUM, leaves: [SMALL, SMALL], points: 50 },
    { size: 'small', kind: SMALL, leaves: [], points: 100 },
  ])('split twice: a $size one is shot', ({ kind, leaves, points }) => {
    game.withAsteroid(kind, { x: 512, y: 300 }).frames(1, 'k');
    game.until(() => game.bodies('missiles').length === 0);
    expect(game.kinds('asteroids')).toEqual(leaves);
    expect(game.kinds('explosions')).toEqual([kind]);
    expect(game.word('score')).toBe(points);
    const halves = game.bodies('asteroids');
    expect(halves.map((half) => [half.x, half.y, speedOf(half)])).toEqual(
      leaves.map(() => near(512, 300, 100)),
    );
    expect(new Set(halves.map(({ vx }) => vx)).size).toBe(leaves.length);
  });

  it('come in waves 2 s apart, each with one more, up to eight', () => {
    game.start().frames(1).set({ saucer_wait_ms: NEVER });
    for (const count of [4, 5, 6, 7, 8, 8]) {
      game.clear('asteroids');
      expect(game.until(() => game.bodies('asteroids').length > 0)).toBe(2 * SECOND);
      expect(game.kinds('asteroids')).toEqual(Array(count).fill(LARGE));
    }
  });

  it('all have room when the largest wave is split to its last fragments', () => {
    expect(game.shatterLargestWave().kinds('asteroids')).toEqual(Array(32).fill(SMALL));
  });
});

describe('two things collide when nearer than the sum of their radii', () => {
  /** Off both axes, so that only a round boundary passes. */
  const from = ({ x, y }, distance: number) => ({
    x: (x + 0.6 * distance) % 1024,
    y: (y + 0.8 * distance) % 1024,
    vx: 0,
    vy: 0,
  });
  const survives = (part: string) => game.frames(1).bodies(part).length === 1;
  const boundary = (survivesAt: (distance: number) => boolean, sum: number) =>
    expect([survivesAt(sum - 0.05), survivesAt(sum + 0.05)]).toEqual([false, true]);
  const MIDDLE = { x: 512, y: 512 };
  const AWAY = { x: 200, y: 200, vx: 0, vy: 0 };

  describe.each([
    { kind: LARGE, radius: 64 },
    { kind: MEDIUM, radius: 32 },
    { kind: SMALL, radius: 16 },
  ])('an asteroid of $radius', ({ kind, radius }) => {
    it('and the ship, of 12', () => {
      boundary((gap) => {
        game.withAsteroid(kind, from(MIDDLE, gap));
        return survives('ship');
      }, radius + 12);
    });

    it('and a missile, of 1', () => {
      boundary((gap) => {
        game.withAsteroid(kind, AWAY).frames(1, 'k').move('missiles', from(AWAY, gap));
        return survives('missiles');
      }, radius + 1);
    });

    it('and the saucer, of 10', () => {
      boundary((gap) => {
        game.withAsteroid(kind, AWAY).withSaucer().move('saucer', from(AWAY, gap));
        return survives('saucer');
      }, radius + 10);
      expect(game.word('score')).toBe(0);
    });
  });

  it('the saucer and the ship', () => {
    boundary((gap) => {
      game.alone().withSaucer().move('saucer', from(MIDDLE, gap));
      return survives('ship');
    }, 22);
  });

  it('the saucer and a missile', () => {
    boundary((gap) => {
      game.alone().withSaucer().frames(1, 'k').move('saucer', AWAY);
      game.move('missiles', from(AWAY, gap));
      return survives('saucer');
    }, 11);
  });

  it("the saucer's shot and the ship", () => {
    boundary((gap) => {
      game.alone().withSaucer();
      game.until(() => game.bodies('shots').length > 0);
      game.move('shots', from(MIDDLE, gap));
      return survives('ship');
    }, 13);
  });

  it('across the edges too', () => {
    const corner = { x: 1020, y: 1020 };
    boundary((gap) => {
      game.withAsteroid(LARGE, from(corner, gap)).move('ship', corner);
      return survives('ship');
    }, 76);
  });
});

describe('the saucer', () => {
  it('comes after 12 s, at the side, and again 12 s after it has gone', () => {
    game.start().frames(1).clear('asteroids').set({ wave_pause_ms: NEVER });
    expect(1 + game.until(() => game.saucer)).toBe(12 * SECOND);
    expect(game.saucer.x).toBe(0);
    expect(game.clear('saucer').until(() => game.saucer)).toBe(12 * SECOND);
  });

  it.each([0, 1, 2])('crosses at 150 for 10 s (seed %i)', (seed) => {
    game.alone(seed).withSaucer().clear('ship').set({ ship_wait_ms: NEVER });
    const steps = [];
    for (let last = game.saucer; game.frames(1).saucer; last = game.saucer) {
      steps.push(between(last, game.saucer));
    }
    expect(steps).toHaveLength(10 * SECOND - 1);
    expect(steps.map((step) => SECOND * Math.hypot(...step))).toEqual(
      near(...steps.map(() => 150)),
    );
    expect(Math.abs(steps.reduce((across, [dx]) => across + dx, 0))).toBeGreaterThan(1024);
  });

  it('comes from either side, and never on top of the ship', () => {
    const arrivals = Array.from({ length: 20 }, (_, seed) => game.alone(seed).withSaucer().saucer);
    expect(new Set(arrivals.map(({ vx }) => Math.sign(vx)))).toEqual(new Set([-1, 1]));
    expect(Math.min(...arrivals.map(({ y }) => Math.abs(y - 512)))).toBeGreaterThanOrEqual(160);
  });

  it.each([0, 1, 2])('shoots towards the ship (seed %i)', (seed) => {
    game.alone(seed).withSaucer();
    game.until(() => game.bodies('shots').length > 0, { limit: 2 * SECOND });
    const [shot] = game.bodies('shots');
    const [dx, dy] = between(shot, game.ship);
    expect(between(shot, game.saucer)).toEqual(near(0, 0));
    expect((shot.vx * dx + shot.vy * dy) / speedOf(shot) / Math.hypot(dx, dy)).toBeGreaterThan(0.9);
  });

  it('explodes when shot, for 500 points', () => {
    game.alone().withSaucer().move('saucer', { x: 512, y: 400, vx: 0, vy: 0 }).frames(1, 'k');
    game.until(() => !game.saucer, { limit: SECOND });
    expect([game.kinds('explosions'), game.word('score')]).toEqual([[SAUCER], 500]);
  });
});

describe('an explosion', () => {
  it('lasts 2 s', () => {
    expect(game.crash().kinds('explosions')).toEqual([SMALL, SHIP]);
    expect(game.until(() => game.bodies('explosions').length === 0)).toBe(2 * SECOND);
  });

  it('is harmless', () => {
    game.withAsteroid(SMALL, { x: 512, y: 470 }).frames(1, 'k');
    expect(game.move('explosions', { x: 512, y: 512 }).frames(5).ship).toBeDefined();
  });
});

describe('a new ship', () => {
  it('comes after 3 s, at rest in the middle, and takes a spare', () => {
    expect(game.crash().until(() => game.ship, { keys: 'j+k+q' })).toBe(3 * SECOND);
    expect(game.ship).toMatchObject({ x: 512, y: 512, vx: 0, angle: 0 });
    expect(game.word('spare_ships')).toBe(2);
  });

  it('waits until no part of anything is within a tenth of the universe', () => {
    game.withAsteroid(LARGE, { x: 512 + 64 + 102.3, y: 512 }).clear('ship');
    expect(game.frames(5 * SECOND).ship).toBeUndefined();
    expect(game.move('asteroids', { x: 512 + 64 + 102.5 }).frames(1).ship).toBeDefined();
  });

  it('waits for the saucer too', () => {
    game.crash().frames(3 * SECOND - 5);
    game.withSaucer().move('saucer', { x: 512, y: 420, vx: 0, vy: 0 });
    expect(game.frames(10).ship).toBeUndefined();
    expect(game.move('saucer', { y: 390 }).frames(1).ship).toBeDefined();
  });
});

describe('the score', () => {
  const shootFrom = (words) =>
    game.withAsteroid(SMALL, { x: 512, y: 470 }).set(words).frames(1, 'k');

  it('gives a spare ship for each 5000, up to nine', () => {
    expect(shootFrom({ score: 4890 }).word('spare_ships')).toBe(3);
    expect(shootFrom({ score: 4900 }).word('spare_ships')).toBe(4);
    expect(shootFrom({ score: 9950, spare_ships: 9 }).word('spare_ships')).toBe(9);
  });

  it('stops at five digits', () => {
    expect(shootFrom({ score: 99950 }).word('score')).toBe(99999);
  });
});

describe('the end of a game', () => {
  it('comes when the last ship is lost, and lasts until q', () => {
    expect(game.crash(0).until(() => game.word('game_over'))).toBe(3 * SECOND);
    expect(game.frames(2 * SECOND, 'd+f+j+k+space').ship).toBeUndefined();

    game.frames(1, 'q');
    const words = ['game_over', 'score', 'best_score', 'spare_ships', 'wave'];
    expect(words.map((label) => game.word(label))).toEqual([0, 0, 100, 3, 1]);
    expect(game.ship).toMatchObject({ x: 512, y: 512 });
    expect(game.kinds('asteroids')).toEqual([LARGE, LARGE, LARGE]);
  });

  it('is not brought on by q', () => {
    const { ship } = game.alone().frames(1, 'space').set({ score: 70 });
    expect([game.frames(5, 'q').ship, game.word('score')]).toEqual([ship, 70]);
  });
});
