/** Plays a game that it knows nothing about: it taps the usual start keys, then presses at random. */
import {
  type FrameInput,
  type Key,
  keyNamed,
  keyTyping,
  NO_INPUT,
  RandomStreams,
} from '@millipedes/machine';
import type { CheckedProject } from '../api.ts';
import { immediateOf, type Step } from '../code/steps.ts';

const keysNamed = (names: string): Key[] =>
  names.split(' ').flatMap((name) => keyNamed(name) ?? []);

const KEYPAD = keysNamed('b z c left right up down');
const KEYBOARD = keysNamed('space enter a d w s');
const MOUSE = keysNamed('click rightclick');
/** These end more games than they help. */
const QUITTING = /^'?(q|x|escape)'?$/i;

/** Each key is first tapped in turn, for this many frames and with one frame between. */
const TAP_FRAMES = 2;
const MAX_HOLD_FRAMES = 24;
const DISPLAY_SIDE = 128;
/** A game that ends within this many frames of a new key is taken to have quit on it. */
const QUIT_FRAMES = 3;

/** Gives the input of each frame of one run. */
export class Player {
  private readonly random: RandomStreams;
  private readonly frames: FrameInput[] = [];

  constructor(
    private readonly keys: readonly Key[],
    seed: number,
  ) {
    this.random = new RandomStreams({ seed });
    for (const key of keys) this.hold([key], TAP_FRAMES);
  }

  inputAt(frame: number): FrameInput {
    while (this.frames.length < frame) {
      const drawn = Array.from({ length: 2 }, () => this.keys[this.below(this.keys.length + 1)]);
      this.hold([...new Set(drawn)].filter(Boolean), 1 + this.below(MAX_HOLD_FRAMES));
    }
    return this.frames[frame - 1];
  }

  /** The keys that are left when those pressed just before `frame` are put aside. */
  keysNotEnding(frame: number): Key[] {
    const heldAt = (at: number): readonly Key[] => this.frames[at - 1]?.keys ?? [];
    const recent = Array.from({ length: QUIT_FRAMES }, (_, back) => frame - back);
    const pressed = recent.find((at) => heldAt(at).length > 0 && heldAt(at - 1).length === 0);
    return this.keys.filter((key) => pressed === undefined || !heldAt(pressed).includes(key));
  }

  private hold(keys: readonly Key[], count: number): void {
    const mouse = { x: this.below(DISPLAY_SIDE), y: this.below(DISPLAY_SIDE) };
    this.frames.push(...Array.from({ length: count }, () => ({ keys, mouse })), {
      ...NO_INPUT,
      mouse,
    });
  }

  private below(bound: number): number {
    return this.random.below(0, bound);
  }
}

/** The keys that the program's device has, and the characters that its code compares with. */
export function keysWorthTrying(
  { program, display }: CheckedProject,
  steps: readonly Step[],
): Key[] {
  if (display.kind === 'led') {
    return program.dialect.name === 'pitt-2025' ? [...KEYPAD, ...MOUSE, ...KEYBOARD] : KEYPAD;
  }
  const compared = steps
    .filter(
      ({ mnemonic, reads, next }) =>
        /^addi|^ori/.test(mnemonic) && !reads[0] && next?.kind === 'branch',
    )
    .map((step) => String.fromCharCode(immediateOf(step)))
    .filter((character) => /[a-z\d]/i.test(character))
    .flatMap((character) => keyTyping(character) ?? []);
  const byName = new Map([...KEYBOARD, ...compared].map((key) => [key.name, key]));
  return [...byName.values()].filter(({ name }) => !QUITTING.test(name));
}
