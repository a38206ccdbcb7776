// What Asteroids shows, read from its pixels.
import { describe, expect, it } from 'vitest';
import { game, LARGE, MEDIUM, NEVER, SECOND, SMALL } from './asteroids-game.ts';

const cyan = (red, green, blue) => green > 100 && green > 1.8 * red && blue >= green;
const sand = (red, green, blue) => blue > 70 && red > green && green > blue;
const fire = (red, _green, blue) => red > 2 * blue;
const green = (red, green, blue) => green > 2 * Math.max(red, blue);

describe('the ship', () => {
  it('is drawn at an eighth of its place, pointing the way it has turned', () => {
    game.alone().move('ship', { x: 256, y: 768 });
    expect(game.frames(1).extent(cyan)).toEqual({ left: 29, right: 35, top: 92, bottom: 99 });
    expect(game.frames(45, 'f').extent(cyan)).toMatchObject({ top: 93, bottom: 100 });
    expect(game.frames(22, 'd').extent(cyan)).toMatchObject({ left: 29, right: 36 });
  });

  it('is placed and sized by the one scale', () => {
    game.alone().setFloat('pixels_per_unit', 1 / 16);
    expect(game.frames(1).extent(cyan)).toEqual({ left: 31, right: 33, top: 30, bottom: 33 });
  });

  it('has a flare behind it that flickers, only while j is held', () => {
    game.alone();
    const flares = Array.from({ length: 10 }, () => game.frames(1, 'j').pixelsThat(fire));
    for (const [frame, flare] of flares.entries()) {
      expect(Math.min(...flare.map(({ y }) => y))).toBeOneOf([66, 67, 68]);
      expect(flare.map(({ colour }) => colour)).not.toEqual(
        flares[frame - 1]?.map(({ colour }) => colour),
      );
    }
    expect(game.frames(1).pixelsThat(fire)).toEqual([]);
  });

  it('drops in from three times its size', () => {
    game.crash().until(() => game.ship);
    const noses = [0, SECOND / 2, SECOND / 2, SECOND].map(
      (wait) => 64 - game.frames(wait).extent(cyan).top,
    );
    expect(noses).toEqual([12, 8, 4, 4]);
  });

  it('has a ring close on it after hyperspace', () => {
    const width = () => game.extent(cyan).right - game.extent(cyan).left;
    game.alone().frames(1, 'space').move('ship', { x: 512, y: 512 }).frames(1);
    expect(width()).toBe(38);
    game.frames(SECOND / 2);
    expect(width()).toBe(6);
  });
});

describe('the other bodies', () => {
  it.each([
    { kind: LARGE, radius: 8 },
    { kind: MEDIUM, radius: 4 },
    { kind: SMALL, radius: 2 },
  ])('an asteroid is an outline at its kill radius, $radius pixels', ({ kind, radius }) => {
    const outline = game.withAsteroid(kind, { x: 256, y: 256 }).frames(1).pixelsThat(sand);
    const reaches = outline.map(({ x, y }) => Math.hypot(x - 32, y - 32));
    const mean = reaches.reduce((sum, reach) => sum + reach) / reaches.length;
    expect(mean / radius).toSatisfy((ratio) => ratio > 0.85 && ratio < 1.1);
    expect(game.pixel(32, 32)).toBe(0);
  });

  it('one that lies over an edge shows on both sides', () => {
    game.withAsteroid(LARGE, { x: 0, y: 512 }).frames(1);
    expect(game.extent(sand)).toMatchObject({ left: 0, right: 127 });
    expect(game.pixelsThat(sand).filter(({ x }) => x > 10 && x < 118)).toEqual([]);
  });

  it('a missile and the saucer show where they are', () => {
    game.alone().withSaucer().move('saucer', { x: 256, y: 256, vx: 0, vy: 0 }).frames(1, 'k');
    expect(game.extent(green)).toMatchObject({ left: 28, right: 36 });
    expect(game.frames(24).extent(fire)).toMatchObject({ left: 64, right: 64, top: 50 });
  });

  it('an explosion spreads, and shows for 2 s', () => {
    const early = game.crash().frames(5).extent(fire);
    const late = game.frames(2 * SECOND - 6).extent(fire);
    expect(late.right - late.left).toBeGreaterThan(2 * (early.right - early.left));
    expect(game.frames(1).pixelsThat(fire)).toEqual([]);
  });
});

describe('the words', () => {
  const KEYS = ['D F    SPIN', 'J      THRUST', 'K      FIRE', 'SPACE  HYPERSPACE'];

  it('give the score in five digits', () => {
    expect(game.start().frames(1).read(2, 2, 6)).toBe('00000');
    expect(game.set({ score: 120 }).frames(1).read(2, 2, 6)).toBe('00120');
    expect(game.set({ score: 98765 }).frames(1).read(2, 2, 6)).toBe('98765');
  });

  it('have a little ship beside them for each spare', () => {
    expect(game.start().frames(1).spares).toBe('^^^');
    expect(game.crash().frames(3 * SECOND).spares).toBe('^^');
    expect(game.crash(0).spares).toBe('');
  });

  it('list the keys for the first 3 s', () => {
    game.start().frames(1).clear('asteroids').set({ wave_pause_ms: NEVER });
    expect(game.frames(1).keyList).toEqual(KEYS);
    expect(game.frames(3 * SECOND).keyList).toEqual(['', '', '', '']);
  });

  it('list the keys and the best score on the game-over screen, until q', () => {
    game.crash(0).set({ best_score: 4321 });
    expect(game.frames(3 * SECOND).keyList).toEqual(KEYS);
    expect([game.read(14, 114, 18), game.read(35, 48, 10)]).toEqual([
      'Q      NEW GAME',
      'BEST 04321',
    ]);
    expect(game.extent(fire)).toEqual({ left: 12, right: 116, top: 24, bottom: 36 });
    expect(game.frames(1, 'q').keyList).toEqual(['', '', '', '']);
  });

  it('announce the next wave', () => {
    game.start().frames(1).clear('asteroids').set({ title_ms: 0 });
    expect(game.frames(1).read(44, 48, 7)).toBe('WAVE 02');
    expect(game.frames(2 * SECOND).read(44, 48, 7)).toBe('');
  });
});
