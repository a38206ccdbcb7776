// MIlliPedeS as its tests see it: tiles and segments in place of labels and offsets.
import { pixelAt } from '@millipedes/machine';
import { Game, loadGame } from './harness.ts';

export const [GONE, BODY, HEAD] = [0, 1, 2];
export const [LEFT, RIGHT] = [-1, 1];
/** Frames between a millipede's steps in the first wave. */
export const STEP = 12;

const [COLUMNS, ROWS, MAX_SEGMENTS, GUN_WARM_UP] = [12, 10, 12, 8];
const FIELDS = ['kind', 'x', 'y', 'direction'];
const POSES = { mushroom: 1, bullet: 1, player: 2, body: 2, head_left: 2, head_right: 2, bolt: 2 };
const WHITE = 0xffffff;

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** A straight millipede, head first. */
export function crawling(length: number, [x, y], direction: number) {
  return upTo(length).map((i) => ({
    kind: i === 0 ? HEAD : BODY,
    x: x - i * direction,
    y,
    direction,
  }));
}

/** Keeps the wave going without ever getting in the way. */
const FAR_AWAY = crawling(1, [-1000, 0], RIGHT);

class Millipedes extends Game {
  /** Leaves the title screen, and plays the first frame. */
  begin(seed = 0) {
    return this.start(seed).frames(1).frames(1, 'z');
  }

  /** Begins a game with only these things in the arena. The segments move in `STEP` frames. */
  stage({ player = [6, 9], mushrooms = [], segments = FAR_AWAY } = {}) {
    this.begin().frames(GUN_WARM_UP);
    for (const tile of upTo(COLUMNS * ROWS)) this.setByte('mushrooms', 0, tile);
    for (const index of upTo(MAX_SEGMENTS)) {
      for (const [field, name] of FIELDS.entries()) {
        this.setWord('segments', segments[index]?.[name] ?? GONE, 16 * index + 4 * field);
      }
    }
    return this.plant(mushrooms).set({
      player_x: player[0],
      player_y: player[1],
      millipede_wait: STEP,
    });
  }

  set(words: Record<string, number>) {
    for (const [label, value] of Object.entries(words)) this.setWord(label, value);
    return this;
  }

  plant(tiles) {
    for (const [x, y] of tiles) this.setByte('mushrooms', 1, y * COLUMNS + x);
    return this;
  }

  get exited() {
    return this.halted?.kind === 'exit';
  }

  get player() {
    return [this.word('player_x'), this.word('player_y')];
  }

  get bullet() {
    return this.word('bullet_flying') ? [this.word('bullet_x'), this.word('bullet_y')] : undefined;
  }

  get mushrooms() {
    return upTo(COLUMNS * ROWS)
      .filter((tile) => this.byte('mushrooms', tile))
      .map((tile) => [tile % COLUMNS, Math.floor(tile / COLUMNS)]);
  }

  get segments() {
    const read = (index: number) =>
      Object.fromEntries(
        FIELDS.map((name, field) => [name, this.word('segments', 16 * index + 4 * field)]),
      );
    return upTo(MAX_SEGMENTS)
      .map(read)
      .filter(({ kind }) => kind !== GONE);
  }

  /** Where the segments are. */
  get tiles() {
    return this.segments.map(({ x, y }) => [x, y]);
  }

  tilePixels(x: number, y: number) {
    return this.square(2 + 5 * x, 2 + 5 * y);
  }

  /** The sprite whose outline the tile shows. */
  spriteOn(x: number, y: number) {
    const lit = this.tilePixels(x, y).map(Boolean);
    const matches = (name: string, pose: number) =>
      lit.every((on, pixel) => on === this.byte(`sprite_${name}`, 25 * pose + pixel) > 0);
    return Object.keys(POSES).find((name) => upTo(POSES[name]).some((pose) => matches(name, pose)));
  }

  /** Whether capitals and digits stand in white at this pixel. */
  shows(text: string, x: number, y: number) {
    return [...text].every((char, index) => {
      const glyph = 5 * (char.charCodeAt(0) - 33);
      const isLit = (pixel: number) =>
        char !== ' ' &&
        (this.byte('display_font', glyph + Math.floor(pixel / 5)) & (16 >> (pixel % 5))) > 0;
      return this.square(x + 6 * index, y).every(
        (colour, pixel) => (colour === WHITE) === isLit(pixel),
      );
    });
  }

  private square(x: number, y: number) {
    const picture = this.picture();
    return upTo(25).map((pixel) => pixelAt(picture, x + (pixel % 5), y + Math.floor(pixel / 5)));
  }
}

export const game = new Millipedes((await loadGame('asm/millipedes')).project);
