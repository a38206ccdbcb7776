// Asteroids as a whole: it never faults, is light enough for MARS, and is tidy.
import { checkConventions } from '@millipedes/conventions';
import { inputFrom, parseKeyScript } from '@millipedes/machine';
import { describe, expect, it } from 'vitest';
import { game, SECOND } from './asteroids-game.ts';

const KEYS = ['d', 'f', 'j', 'k', 'space', 'q'];
const MARS_STEPS_PER_SECOND = 5_000_000;

describe('Asteroids', () => {
  it('never faults or leaves the universe in 50 seeds of random keys', () => {
    for (let seed = 0; seed < 50; seed++) {
      // An early saucer and few spares, so that short games reach every part.
      game
        .start(seed)
        .frames(1)
        .set({ title_ms: 0, saucer_wait_ms: 1000, spare_ships: seed % 2 });
      game.playRandomly(seed, KEYS, 25 * SECOND);
      const places = ['missiles', 'ship', 'shots', 'saucer', 'asteroids', 'explosions']
        .flatMap((part) => game.bodies(part))
        .flatMap(({ x, y }) => [x, y]);
      expect(places.filter((place) => !(place >= 0 && place < 1024))).toEqual([]);
      expect(game.halted).toBeFalsy();
    }
  }, 30_000);

  it("keeps its frame rate at MARS's pace with the most asteroids, under fire", () => {
    game.shatterLargestWave().clear('explosions').withSaucer();
    for (let frame = 0; frame < 4 * SECOND; frame++) {
      const before = game.machine.cpu.steps;
      const steps = game.frames(1, 'f+k').machine.cpu.steps - before;
      expect(steps).toBeLessThan(MARS_STEPS_PER_SECOND / SECOND);
    }
  });

  it('keeps the calling conventions, in short functions headed by pseudo-code', () => {
    const input = inputFrom(parseKeyScript('2-:k 2-20:f 30-60:j 100:space').holds);
    const { findings, coverage, functions } = checkConventions(game.project, {
      input,
      frames: 4 * SECOND,
    });
    expect(findings).toEqual([]);
    expect(coverage.instructionsChecked).toBe(coverage.instructions);
    for (const { name, length, headerComment } of functions) {
      expect(length, name).toBeLessThanOrEqual(40);
      expect(headerComment).toContain(`${name}(`);
    }
  }, 30_000);

  it('has no line over 90 columns', () => {
    const lines = [...game.project.program.sources.values()].flatMap((source) => source.lines);
    expect(lines).toContain('main:');
    expect(lines.filter((line) => line.length > 90)).toEqual([]);
  });
});
