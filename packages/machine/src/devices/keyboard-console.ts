/** MARS's Keyboard and Display MMIO Simulator: a receiver and a transmitter of characters. */
import type { FrameInput } from '../input/keys.ts';
import type { Board, Device } from './device.ts';

// biome-ignore format: offsets from the start of MMIO
const Port = { receiverControl: 0, receiverData: 4, transmitterControl: 8, transmitterData: 12 };
const READY = 1;
/** A character appears just before the fifth instruction after its store. */
const DELAY_STEPS = 4;
const CLEAR = 12;
const MOVE_CURSOR = 7;

interface Transmission {
  readonly word: number;
  readonly step: number;
}

export class KeyboardAndConsole implements Device<Transmission | undefined> {
  private readonly base: number;
  private sending: Transmission | undefined;

  /** With `ansi`, the two control characters become a terminal's escape sequences. */
  constructor(
    private readonly board: Board,
    private readonly ansi: boolean,
  ) {
    const { memory } = board.cpu;
    const at = (port: number) => ({ first: this.base + port, last: this.base + port });
    this.base = memory.layout.mmio.first;
    memory.poke(this.base + Port.transmitterControl, READY);
    memory.watch('load', at(Port.receiverData), () => this.clearReady(Port.receiverControl));
    memory.watch('store', at(Port.transmitterData), (_address, _bytes, word) => this.send(word));
  }

  get wakeStep(): number | undefined {
    return this.sending?.step;
  }

  /** There is no queue: of several keys, the program gets the last. */
  receive({ keys }: FrameInput): void {
    const character = keys.findLast((key) => key.character !== undefined)?.character;
    if (character === undefined) return;
    this.board.cpu.memory.poke(this.base + Port.receiverData, character);
    this.setReady(Port.receiverControl, 'keyboard');
  }

  wake(): void {
    if (this.sending) this.board.print(this.textOf(this.sending.word));
    this.sending = undefined;
    this.setReady(Port.transmitterControl, 'display');
  }

  save(): Transmission | undefined {
    return this.sending;
  }

  restore(sending: Transmission | undefined): void {
    this.sending = sending;
  }

  private send(word: number): void {
    if ((this.control(Port.transmitterControl) & READY) === 0) return;
    this.clearReady(Port.transmitterControl);
    this.sending = { word, step: this.board.cpu.steps + DELAY_STEPS };
    this.board.cpu.endRun(DELAY_STEPS);
  }

  private textOf(word: number): string {
    const character = word & 0xff;
    if (character === CLEAR && this.ansi) return '\x1b[2J\x1b[H';
    if (character !== MOVE_CURSOR) return String.fromCharCode(character);
    return this.ansi ? `\x1b[${((word >>> 8) & 0xfff) + 1};${(word >>> 20) + 1}H` : '';
  }

  private control(port: number): number {
    return this.board.cpu.memory.peek(this.base + port) ?? 0;
  }

  private clearReady(port: number): void {
    this.board.cpu.memory.poke(this.base + port, this.control(port) & ~READY);
  }

  /** An interrupt that cannot be taken at once is dropped. */
  private setReady(port: number, device: 'keyboard' | 'display'): void {
    const { cpu } = this.board;
    const control = this.control(port) | READY;
    cpu.memory.poke(this.base + port, control);
    if (control !== READY && cpu.coprocessor0.takesInterrupts)
      cpu.raise({ kind: 'interrupt', device });
  }
}
