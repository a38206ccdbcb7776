/** The Pitt Keypad and LED Display in classic mode: 64x64 pixels, shown at each flip. */
import type { AddressRange, DialectName } from '@millipedes/isa';
import type { FrameInput } from '../input/keys.ts';
import { type Picture, pictureOf } from '../picture.ts';
import type { Board, Display } from './device.ts';
import { EnhancedLed, type EnhancedState } from './led-enhanced.ts';
import { CLASSIC_COLOURS, COLOURS_OF_2018 } from './palettes.ts';

const SIDE = 64;
const PIXEL_BYTES = SIDE * SIDE;
const CONTROL = 0xffff0000;
const KEYS = 0xffff0004;
const PIXELS = 0xffff0008;
const FIRST_ENHANCED_CONTROL = 257;

/** Java's codes for up, down, left, right, B, Z, X and C, in the order of their bits. */
const KEY_CODES = [38, 40, 37, 39, 66, 90, 88, 67];

interface Build {
  readonly colours: readonly number[];
  readonly keyCount: number;
  /** Where the visible picture lies, if it is in the program's reach. */
  readonly visibleAt?: number;
  readonly hasEnhancedMode?: boolean;
}

const BUILD_OF_2021: Build = { colours: CLASSIC_COLOURS, keyCount: 8, visibleAt: 0xffff2008 };
const BUILDS: Readonly<Record<DialectName, Build>> = {
  mars: BUILD_OF_2021,
  'pitt-2018': { colours: COLOURS_OF_2018, keyCount: 5, visibleAt: 0xffff1008 },
  'pitt-2021': BUILD_OF_2021,
  'pitt-2025': { colours: CLASSIC_COLOURS, keyCount: 8, hasEnhancedMode: true },
};

export function hasEnhancedMode(dialect: DialectName): boolean {
  return BUILDS[dialect].hasEnhancedMode ?? false;
}

interface LedState {
  readonly visible: Uint8Array;
  readonly input: FrameInput;
  readonly keyBits: number;
  readonly enhanced: EnhancedState | undefined;
}

const pixelsAt = (first: number): AddressRange => ({ first, last: first + PIXEL_BYTES - 1 });

export class LedDisplay implements Display<LedState> {
  private readonly build: Build;
  private readonly palette: Int32Array;
  private readonly pixels: Uint8Array;
  private readonly visible: Uint8Array;
  private input: FrameInput = { keys: [] };
  private keyBits = 0;
  /** Once the program switches to it, it takes over for good. */
  private enhanced: EnhancedLed | undefined;

  constructor(private readonly board: Board) {
    const { memory, dialect } = board.cpu;
    this.build = BUILDS[dialect.name];
    const { colours, visibleAt } = this.build;
    this.palette = Int32Array.from({ length: 256 }, (_, byte) => colours[byte % colours.length]);
    this.pixels = memory.view(pixelsAt(PIXELS));
    this.visible = visibleAt ? memory.view(pixelsAt(visibleAt)) : new Uint8Array(PIXEL_BYTES);
    memory.watch('store', { first: CONTROL, last: CONTROL }, (_address, _bytes, value) => {
      if (!this.enhanced) this.control(value);
    });
  }

  get kind(): Display['kind'] {
    return this.enhanced ? 'led-enhanced' : 'led';
  }

  receive(input: FrameInput): void {
    this.input = input;
    if (this.enhanced) {
      this.enhanced.receive(input);
      return;
    }
    let bits = 0;
    for (const { code = 0 } of input.keys) {
      const index = KEY_CODES.indexOf(code);
      if (index >= 0 && index < this.build.keyCount) bits |= 1 << index;
    }
    if (bits !== this.keyBits) this.board.cpu.memory.poke(KEYS, bits);
    this.keyBits = bits;
  }

  picture(): Picture {
    return this.enhanced?.picture() ?? pictureOf(SIDE, SIDE, this.visible, this.palette);
  }

  sourceOfPixel(x: number, y: number): { address: number; bytes: 1 | 4 } {
    return this.enhanced?.sourceOfPixel(x, y) ?? { address: PIXELS + SIDE * y + x, bytes: 1 };
  }

  save(): LedState {
    const { input, keyBits } = this;
    return { input, keyBits, visible: this.visible.slice(), enhanced: this.enhanced?.save() };
  }

  restore({ visible, input, keyBits, enhanced }: LedState): void {
    this.visible.set(visible);
    this.input = input;
    this.keyBits = keyBits;
    if (enhanced) {
      this.enhanced ??= new EnhancedLed(this.board);
      this.enhanced.restore(enhanced);
    } else {
      this.enhanced?.detach();
      this.enhanced = undefined;
    }
  }

  private control(value: number): void {
    if (this.build.hasEnhancedMode && value >= FIRST_ENHANCED_CONTROL) {
      this.enhanced = new EnhancedLed(this.board);
      this.enhanced.start(value, this.input);
      return;
    }
    this.visible.set(this.pixels);
    if (value !== 0) this.pixels.fill(0);
    this.board.endFrame();
  }
}
