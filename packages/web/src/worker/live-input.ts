/** The player's keys and mouse, turned into the input of each frame. */
import {
  type FrameInput,
  type Key,
  keyNamed,
  keyTyping,
  NO_INPUT,
  type Point,
} from '@millipedes/machine';

/** Auto-repeat must not run far ahead of a slow game. */
const MAX_WAITING_CHARACTERS = 3;

export class LiveInput {
  mouse: Point | undefined;
  private readonly held = new Map<string, Key>();
  /** However short a press is, a frame sees it. */
  private readonly unseen = new Map<string, Key>();
  private readonly typed: Key[] = [];

  /** The stock keyboard knows characters, and nothing of keys that are held. */
  constructor(private readonly takesCharacters: boolean) {}

  /** Tells whether the program can be given such a key. */
  press(id: string, name: string): boolean {
    const key = (this.takesCharacters && keyTyping(name)) || keyNamed(name);
    if (!key) return false;
    if (this.takesCharacters) {
      if (key.character === undefined) return false;
      if (this.typed.length < MAX_WAITING_CHARACTERS) this.typed.push(key);
    } else if (!this.held.has(id)) {
      this.held.set(id, key);
      this.unseen.set(id, key);
    }
    return true;
  }

  release(id: string): void {
    this.held.delete(id);
  }

  releaseAll(): void {
    this.held.clear();
  }

  /** Presses that were over before the run went on are not for the game. */
  forgetTaps(): void {
    this.unseen.clear();
  }

  /** The input of the frame that begins now, on top of a script's. */
  take(scripted: FrameInput = NO_INPUT): FrameInput {
    const keys = [...new Map([...this.held, ...this.unseen]).values(), ...this.typed.splice(0, 1)];
    this.unseen.clear();
    if (keys.length === 0 && !this.mouse) return scripted;
    return { keys: [...new Set([...scripted.keys, ...keys])], mouse: this.mouse ?? scripted.mouse };
  }
}
