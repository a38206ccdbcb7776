// U Dub Dug's rules, each played through the keys and read from memory or pixels.
import { pixelAt } from '@millipedes/machine';
import { beforeEach, describe, expect, test } from 'vitest';
import { loadGame } from './harness.ts';

const [COLUMNS, ROWS] = [16, 14];
const [SQUARE_SIZE, ACTOR_SIZE, GROUP] = [12, 24, 8];
const [GONE, ALIVE, DEAD] = [0, 1, 2];
/** In the order of the game's numbers: a square's kinds, and an actor's directions. */
const KINDS = '.#OO';
const ARROWS = '>v<^';
const STEP_FRAMES = 4;
const MONSTER_FRAMES = 11;
const BEAM_COLOUR = 0x35cdf5;

const game = await loadGame('examples/dubdug');
beforeEach(() => {
  game.start().frames(1);
});

const upTo = (count) => [...Array(count).keys()];
const offsetOf = (x, y) => (y * COLUMNS + x) * SQUARE_SIZE;

function actor(label, index = 0) {
  const [state, x, y, direction] = upTo(4).map((field) =>
    game.word(label, index * ACTOR_SIZE + 4 * field),
  );
  return { state, x, y, arrow: ARROWS[direction] };
}

function setActor(label, index, ...fields) {
  for (const field of upTo(6))
    game.setWord(label, fields[field] ?? 0, index * ACTOR_SIZE + 4 * field);
}

const group = (label) =>
  upTo(GROUP)
    .map((index) => actor(label, index))
    .filter(({ state }) => state !== GONE);

/**
 * Makes the field solid dirt, with these rows, written as in model_levels.asm, in its top left
 * corner. A monster shut in far away keeps the level going, as does the player if there is no P.
 */
function stage(...rows) {
  const counts = { monsters: 0, rocks: 0 };
  const add = (label, ...fields) => setActor(label, counts[label]++, ALIVE, ...fields);
  for (const index of upTo(GROUP)) for (const label in counts) setActor(label, index, GONE);
  const bottom = `${'#'.repeat(13)}${rows.join().includes('P') ? '#' : 'P'}#<`;
  for (const y of upTo(ROWS)) {
    for (const x of upTo(COLUMNS)) {
      const mark = rows[y]?.[x] ?? (y === ROWS - 1 ? bottom[x] : '#');
      game.setWord('field', Math.max(KINDS.indexOf(mark), 0), offsetOf(x, y));
      if (mark === 'P') setActor('player', 0, ALIVE, x, y);
      if (mark === 'O') add('rocks', x, y, ARROWS.indexOf('v'));
      if (ARROWS.includes(mark)) add('monsters', x, y, ARROWS.indexOf(mark));
    }
  }
  game.setWord('monsters_left', counts.monsters);
}

function markAt(x, y) {
  const isHere = (each) => each.x === x && each.y === y;
  if (isHere(actor('player'))) return 'P';
  return group('monsters').find(isHere)?.arrow ?? KINDS[game.word('field', offsetOf(x, y))];
}

/** The top left corner of the field must look like these rows. */
function expectField(...rows) {
  expect(rows.map((row, y) => [...row].map((_, x) => markAt(x, y)).join(''))).toEqual(rows);
}

/** Types each key, and lets the step finish. */
function type(keys) {
  for (const key of keys) game.frames(1, key).frames(STEP_FRAMES - 1);
}

const fire = () => game.frames(1, 'space');

function pixelsOf(left, top, width, height) {
  const picture = game.picture();
  return upTo(height).flatMap((y) => upTo(width).map((x) => pixelAt(picture, left + x, top + y)));
}

const squarePixels = (x, y) => pixelsOf(8 * x, 8 + 8 * y, 8, 8);

/** The beam's length in each of the next frames. */
const beamLengths = (frames) => upTo(frames).map(() => game.frames(1).word('beam_length'));

/** The marks of the first row or column after each of the monsters' next steps. */
function paces(steps, length, { down = false } = {}) {
  return upTo(steps).map(() => {
    game.frames(MONSTER_FRAMES);
    return upTo(length)
      .map((along) => (down ? markAt(0, along) : markAt(along, 0)))
      .join('');
  });
}

test('needs no flags', () => {
  expect(game.project.program.dialect.name).toBe('mars');
  expect(game.picture()).toMatchObject({ width: 128, height: 128 });
});

test('the field holds dirt of five colours, and the screen shows them', () => {
  const rows = [2, 5, 8, 11, 13];
  expect(rows.map((y) => markAt(15, y)).join('')).toBe('#####');
  expect(rows.map((y) => game.word('field', offsetOf(15, y) + 4))).toEqual([1, 2, 3, 4, 5]);
  expect(new Set(rows.map((y) => squarePixels(15, y)[0])).size).toBe(5);
});

describe('the player', () => {
  test.each([
    ['i', 7, 6],
    ['j', 6, 7],
    ['k', 7, 8],
    ['l', 8, 7],
    ["'J'", 6, 7],
    ['x', 7, 7],
  ])('given %s in the very first frame, is at %i, %i', (key, x, y) => {
    game.start().frames(1, key);
    expect(actor('player')).toMatchObject({ x, y });
  });

  test('digs the dirt away, and scores once for each square', () => {
    stage('####', '#P##');
    type('lkjjil');
    expectField('####', '.P.#', '...#');
    expect(game.word('score')).toBe(50);
  });

  test('leaves a tunnel on the screen', () => {
    const dirt = squarePixels(6, 7)[0];
    type('jj');
    expect(squarePixels(6, 7)).not.toContain(dirt);
    expect(squarePixels(5, 7)).toContain(0xffd23c);
    expect(squarePixels(7, 7)).not.toContain(0xffd23c);
  });

  test('cannot pass a rock from any side', () => {
    stage('#P#', '#O#');
    type('k');
    expectField('#P#', '#O#');
    type('jkl');
    expectField('..#', 'PO#');
    type('illkj');
    expectField('...', '.OP');
    type('kji');
    expectField('...', '.O.', '#P.');
  });

  test.each([
    ['i', { y: 0 }],
    ['j', { x: 0 }],
    ['k', { y: ROWS - 1 }],
    ['l', { x: COLUMNS - 1 }],
  ])('holding %s stops at the edge', (key, place) => {
    stage('', '', '##P');
    game.frames(70, key);
    expect(actor('player')).toMatchObject({ state: ALIVE, ...place });
  });

  test('keeps a tap made during a step, but stops when a held key is let go', () => {
    stage('P');
    game.frames(7, 'l').frames(10);
    expectField('..P#');
    game.frames(1, 'l').frames(1, 'k').frames(10);
    expectField('....#', '###P#');
  });
});

describe('a rock', () => {
  const rockRows = (frames) => upTo(frames).map(() => game.frames(1) && group('rocks')[0]?.y);

  test('stays on dirt, on another rock and on the bottom edge', () => {
    stage('O', 'O', ...Array(11).fill(''), 'O');
    game.frames(60);
    expect(group('rocks').map(({ y }) => y)).toEqual([0, 1, 13]);
  });

  test('undermined, falls a square every four frames and breaks on dirt', () => {
    stage('#O#', 'P##', '#.#', '#.#');
    type('ll');
    game.until(() => group('rocks')[0].y === 1, { limit: 30 });
    expect(rockRows(12)).toEqual([1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, undefined]);
    expectField('#.#', '..P', '#.#', '#.#', '###');
  });

  test('is seen to fall', () => {
    stage('O', '.', '.', '.');
    game.until(() => group('rocks')[0].y === 2);
    const top = () => Math.floor(pixelsOf(0, 8, 8, 40).indexOf(0xd3d7e0) / 8);
    const start = top();
    expect(upTo(4).map(() => game.frames(1) && top() - start)).toEqual([2, 4, 6, 8]);
  });

  test('breaks on another rock, which stays', () => {
    stage('O', '.', 'O');
    game.frames(50);
    expectField('.', '.', 'O');
  });

  test('breaks on the bottom edge', () => {
    stage('O', ...Array(13).fill('.'));
    game.frames(100);
    expectField(...Array(14).fill('.'));
    expect(group('rocks')).toEqual([]);
  });

  test('kills the monster that it lands on, and breaks there', () => {
    stage('O', '.', '>', '.', '>');
    game.frames(60);
    expect(group('monsters').map(({ y }) => y)).toEqual([4, 13]);
    expect(group('rocks')).toEqual([]);
    expect(game.word('score')).toBe(1000);
  });

  test('kills the player who stays beneath it', () => {
    stage('#O', 'P#');
    type('l');
    game.until(() => actor('player').state === DEAD, { limit: 30 });
    expect(group('rocks')).toEqual([]);
  });
});

describe('a monster', () => {
  test('paces left and right, between an edge and dirt', () => {
    stage('>..#');
    expect(paces(6, 3)).toEqual(['.>.', '..>', '..<', '.<.', '<..', '>..']);
  });

  test('paces up and down, between an edge and a rock', () => {
    stage('v', '.', 'O');
    expect(paces(4, 3, { down: true })).toEqual(['.vO', '.^O', '^.O', 'v.O']);
  });

  test('turns at another', () => {
    stage('>..<');
    expect(paces(3, 4)).toEqual(['.><.', '.<>.', '<..>']);
  });

  test('never shares a square with another', () => {
    stage('>.<');
    expect(paces(2, 3)).toEqual(['.>>', '.<<']);
  });

  test('enters a newly dug square', () => {
    stage('>#', '#P');
    type('ik');
    game.frames(3);
    expectField('.>', '#P');
  });

  test.each([
    ['walks into', ['>.P'], ''],
    ['is walked into by', ['P^'], 'l'],
    ['meets head on', ['P......<'], 'l'],
  ])('kills when it %s the player', (_, rows, keys) => {
    stage(...rows);
    game.until(() => actor('player').state === DEAD, { keys, limit: 25 });
    const { x, y } = actor('player');
    expect(group('monsters')[0]).toMatchObject({ x, y });
  });

  test('cannot swap squares with the player', () => {
    stage('P<');
    game.frames(MONSTER_FRAMES - 1).frames(1, 'l');
    expect(actor('player').state).toBe(DEAD);
  });
});

describe('the beam', () => {
  test('grows a square at a time to four, and then fades', () => {
    stage('P.......');
    expect(fire().word('beam_length')).toBe(1);
    expect(beamLengths(14)).toEqual([1, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 0]);
    expect(fire().word('beam_length')).toBe(1);
  });

  test.each([
    ['i', [2, 0]],
    ['j', [0, 2]],
    ['k', [2, 4]],
    ['l', [4, 2]],
  ])('after %s, goes the way the player faces', (key, square) => {
    stage('##.##', '##.##', '..P..', '##.##', '##.##');
    type(key);
    fire();
    const lit = upTo(25)
      .map((index) => [index % 5, Math.floor(index / 5)])
      .filter(([x, y]) => squarePixels(x, y).includes(BEAM_COLOUR));
    expect(lit).toEqual([square]);
  });

  test.each([
    ['dirt', ['P..#^'], '', 2],
    ['a rock', ['P.O^'], '', 1],
    ['an edge', ['..P'], 'j', 1],
    ['dirt right ahead', ['P#^'], '', 0],
  ])('stops at %s', (_, rows, keys, length) => {
    stage(...rows);
    type(keys);
    fire();
    expect(Math.max(...beamLengths(14))).toBe(length);
    expect(game.word('score')).toBe(0);
  });

  test('is cut short by a rock that falls through it', () => {
    stage('###O#', 'P....', '###.#');
    game.frames(18);
    expect(fire().frames(7).word('beam_length')).toBe(4);
    expect(game.frames(4).word('beam_length')).toBe(2);
  });

  test('kills the monsters that it hits, and none beyond its reach', () => {
    stage('P.^.^^');
    fire().frames(14);
    expectField('P....v');
    expect(game.word('score')).toBe(400);
  });

  test('kills a monster that walks into it', () => {
    stage('P....', '##^##');
    fire().frames(MONSTER_FRAMES - 2);
    expectField('P....', '##^##');
    game.frames(1);
    expectField('P....', '##.##');
  });
});

describe('the game', () => {
  function shootLastMonster() {
    stage('P^');
    setActor('monsters', 1, GONE);
    game.setWord('monsters_left', 1);
    const level = game.word('level');
    fire().until(() => game.word('level') > level, { limit: 40 });
  }

  test('starts the next level when all monsters are dead, and keeps the score', () => {
    const monsters = upTo(4).map(() => {
      shootLastMonster();
      expect(group('monsters')).toHaveLength(game.word('monsters_left'));
      expect(group('rocks').every(({ state }) => state === ALIVE)).toBe(true);
      return game.word('monsters_left');
    });
    expect(monsters).toEqual([6, 7, 8, 4]);
    expect([game.word('level'), game.word('score')]).toEqual([5, 800]);
  });

  test('has quicker monsters in a later level', () => {
    shootLastMonster();
    stage('>.');
    expect(game.until(() => markAt(1, 0) === '>')).toBe(MONSTER_FRAMES - 1);
  });

  test("ends with the player's death, and says so", () => {
    stage('>P');
    game.until(() => game.halted, { limit: 40 });
    expect(game.halted.kind).toBe('exit');
    expect(pixelsOf(40, 48, 48, 8)).toContain(0xffd23c);
  });

  test('shows the score, digit by digit', () => {
    const shown = (score) => {
      game.setWord('score', score);
      game.frames(1);
      return upTo(6).map((place) => pixelsOf(26 + 4 * place, 1, 3, 5).join());
    };
    const digits = [...shown(12345), ...shown(678901)];
    expect(new Set(digits).size).toBe(10);
    expect(digits.slice(10)).toEqual(digits.slice(0, 2));
  });

  test('by redrawing only what changed, shows what a full redraw would', () => {
    for (const seed of upTo(5)) {
      const before = game
        .start(seed)
        .playRandomly(seed, [...'ijkl', 'space'], 120)
        .machine.snapshot();
      const patched = game.frames(1) && pixelsOf(0, 0, 128, 128);
      game.machine.restore(before);
      for (const square of upTo(COLUMNS * ROWS)) game.setByte('spoiled', 1, square);
      expect((game.frames(1) && pixelsOf(0, 0, 128, 128)).join()).toBe(patched.join());
    }
  });

  test('never faults under 50 seeds of random keys', () => {
    for (const seed of upTo(50)) {
      game.start(seed).playRandomly(seed, [...'ijkl', 'space'], 400);
      expect(game.halted?.kind ?? 'exit').toBe('exit');
    }
  });
});
