// Asteroids as its tests see it: bodies and seconds in place of labels, offsets and frames.
import { pixelAt } from '@millipedes/machine';
import { Game, loadGame } from './harness.ts';

/** Frames in a second. */
export const SECOND = 50;
/** In milliseconds, for a timer. */
export const NEVER = 1e9;
export const [SHIP, SAUCER, LARGE, MEDIUM, SMALL] = [3, 4, 5, 6, 7];

const BODY_SIZE = 40;
const FLOATS = ['x', 'y', 'vx', 'vy', 'angle', 'spin', 'radius'];
const PARTS = ['missiles', 'ship', 'shots', 'saucer', 'asteroids', 'explosions', 'bodies_end'];

export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

/** The step from one body to another, the shorter way round the universe. */
export function between(from, to) {
  return ['x', 'y'].map((axis) => ((to[axis] - from[axis] + 1536) % 1024) - 512);
}

class Asteroids extends Game {
  /** Begins with the title gone and the ship landed. No saucer or further wave is due. */
  quiet(seed = 0) {
    this.start(seed).frames(1);
    return this.set({ title_ms: 0, ship_drop_ms: 0, wave_pause_ms: NEVER, saucer_wait_ms: NEVER });
  }

  alone(seed = 0) {
    return this.quiet(seed).clear('asteroids');
  }

  /** Begins with one asteroid, as the game makes it, at rest at this place. */
  withAsteroid(kind: number, place, seed = 0) {
    this.quiet(seed);
    for (let size = LARGE; size < kind; size++) this.clear('asteroids', 1).shoot(0);
    this.clear('asteroids', 1).clear('explosions').set({ score: 0 });
    return this.move('asteroids', { vx: 0, vy: 0, ...place });
  }

  /** Parks the asteroids out of the way, but for one in front of the gun, and taps the key. */
  shoot(target: number) {
    for (const index of this.bodies('asteroids').keys()) {
      this.move('asteroids', { x: index === target ? 512 : 100, y: 400 }, index);
    }
    return this.frames(1, 'k').move('missiles', { y: 400 }).frames(1);
  }

  shatterLargestWave() {
    this.alone().set({ wave_size: 8, wave_pause_ms: 0 }).frames(1);
    for (let hit = 0; hit < 8 + 16; hit++) {
      this.shoot(this.kinds('asteroids').findIndex((kind) => kind !== SMALL));
    }
    return this;
  }

  /** Brings the saucer on now. */
  withSaucer() {
    return this.set({ saucer_wait_ms: 0 }).frames(1);
  }

  /** Loses the ship to an asteroid in this frame, and leaves the universe empty. */
  crash(spares = 3) {
    this.withAsteroid(SMALL, { x: 512, y: 512 });
    return this.set({ spare_ships: spares }).frames(1);
  }

  set(words: Record<string, number>) {
    for (const [label, value] of Object.entries(words)) this.setWord(label, value);
    return this;
  }

  /** Changes a body in this part of the array. */
  move(part: string, fields: Record<string, number>, index = 0) {
    const offset = this.slotsInUse(part)[index];
    for (const [name, value] of Object.entries(fields)) {
      this.setFloat(part, value, offset + 4 + 4 * FLOATS.indexOf(name));
    }
    return this;
  }

  clear(part: string, keep = 0) {
    for (const offset of this.slotsInUse(part).slice(keep)) this.setWord(part, 0, offset);
    return this;
  }

  bodies(part: string) {
    return this.slotsInUse(part).map((offset) => {
      const [x, y, vx, vy, angle] = FLOATS.map((_, i) => this.float(part, offset + 4 + 4 * i));
      return { kind: this.word(part, offset), x, y, vx, vy, angle };
    });
  }

  kinds(part: string) {
    return this.bodies(part).map(({ kind }) => kind);
  }

  get ship() {
    return this.bodies('ship')[0];
  }

  get saucer() {
    return this.bodies('saucer')[0];
  }

  /** The pixels below the score whose red, green and blue pass the test. */
  pixelsThat(test: (red: number, green: number, blue: number) => boolean) {
    const picture = this.picture();
    const found = [];
    for (let y = 8; y < 128; y++) {
      for (let x = 0; x < 128; x++) {
        const colour = pixelAt(picture, x, y);
        if (test(colour >> 16, (colour >> 8) & 255, colour & 255)) found.push({ x, y, colour });
      }
    }
    return found;
  }

  /** The box round those pixels. */
  extent(test: (red: number, green: number, blue: number) => boolean) {
    const pixels = this.pixelsThat(test);
    const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    return { left, right, top: Math.min(...ys), bottom: Math.max(...ys) };
  }

  get keyList() {
    return [78, 86, 94, 102].map((y) => this.read(14, y, 18));
  }

  /** The font has a little ship for `^`. */
  get spares() {
    return this.read(67, 2, 10);
  }

  /** Reads the screen from this pixel rightwards, by its glyphs. Anything else is a space. */
  read(x: number, y: number, length: number) {
    const picture = this.picture();
    const isLit = (left: number, row: number, column: number) => {
      const colour = pixelAt(picture, left + column, y + row);
      return [0, 8, 16].some((shift) => ((colour >> shift) & 255) === 255);
    };
    const charAt = (left: number) => {
      const rows = [0, 1, 2, 3, 4].map((row) =>
        [0, 1, 2, 3, 4].reduce((bits, column) => 2 * bits + Number(isLit(left, row, column)), 0),
      );
      for (let glyph = 0; this.byte('font', glyph); glyph += 6) {
        if (rows.every((bits, row) => bits === this.byte('font', glyph + 1 + row))) {
          return String.fromCharCode(this.byte('font', glyph));
        }
      }
      return ' ';
    };
    return Array.from({ length }, (_, index) => charAt(x + 6 * index))
      .join('')
      .trim();
  }

  private slotsInUse(part: string) {
    const bytes = this.address(PARTS[PARTS.indexOf(part) + 1]) - this.address(part);
    const offsets = Array.from({ length: bytes / BODY_SIZE }, (_, slot) => slot * BODY_SIZE);
    return offsets.filter((offset) => this.word(part, offset) !== 0);
  }
}

export const game = new Asteroids((await loadGame('examples/asteroids')).project);
