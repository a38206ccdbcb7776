/**
 * Notices a game that has stopped getting anywhere, or that never shows what it draws. It looks only
 * as frames end, and each watch on memory is lifted when it first fires.
 */
import type { Access } from '@millipedes/cpu';
import { type AddressRange, type Diagnostic, hex } from '@millipedes/isa';
import { BitmapDisplay } from '../devices/bitmap.ts';
import { LONGEST_FRAME_MS, type Machine } from '../machine.ts';
import { hasLedPixels } from './display-hint.ts';
import { explainStop } from './explain.ts';
import { Scene } from './scene.ts';

/** After so many idle frames a game is stuck. */
const STUCK_FRAMES = 16;
/** How often the picture is looked at while they pass. */
const LOOK_EVERY_FRAMES = 8;
/** The last byte of the keys' and the mouse's registers, counted from the start of the devices. */
const LAST_INPUT_BYTE = { classic: 7, enhanced: 0x6b };
const INTERRUPTS_ENABLED = 2;

export class ProgressWatch {
  /** The last frames in a row that only the clock ended, with no key read and nothing printed or drawn. */
  private idleFrames = 0;
  private watchesKeys = false;
  private hasShown = false;
  private last = { time: 0, outputCount: 0 };
  private picture: Uint8Array | undefined;

  constructor(private readonly machine: Machine) {
    if (machine.display?.kind !== 'led') return;
    this.once('store', this.devices(0), () => {
      this.hasShown = true;
    });
  }

  frameEnded(): void {
    const { time, frameTime, outputCount, display } = this.machine;
    const timedOut = frameTime === time && time - this.last.time >= LONGEST_FRAME_MS - 1;
    const isIdle = timedOut && outputCount === this.last.outputCount && this.machine.usesDevices;
    this.last = { time, outputCount };
    this.hasShown ||= display instanceof BitmapDisplay && !display.isBlank;
    this.idleFrames = isIdle ? this.idleFrames + 1 : 0;
    if (this.idleFrames > 0) this.watchKeys();
    if (this.idleFrames > 0 && this.idleFrames % LOOK_EVERY_FRAMES === 0) this.lookAtPicture();
  }

  /** For a run that was stopped from outside. */
  stuckWarning(): Diagnostic | undefined {
    if (this.idleFrames < STUCK_FRAMES || this.waitsOnPurpose()) return undefined;
    const seconds = Math.floor((this.idleFrames * LONGEST_FRAME_MS) / 1000);
    const message = `the program seems stuck: for ${seconds} seconds of its time it has shown nothing new and read no key`;
    const stop = explainStop(this.machine, 'stuck', message);
    return {
      ...stop,
      severity: 'warning',
      help: stop.help ?? 'look for an endless loop here, or in a caller',
    };
  }

  neverShownWarning(): Diagnostic | undefined {
    const { machine } = this;
    if (this.hasShown || machine.display?.kind !== 'led' || !hasLedPixels(machine))
      return undefined;
    const stop = explainStop(
      machine,
      'never-shown',
      'the program has drawn, but has never shown its picture; it had got to here',
    );
    const help = `nothing appears until \`display_update\` or \`display_update_and_clear\` is called, which store to ${hex(this.devices(0).first)}`;
    return { ...stop, severity: 'warning', help };
  }

  blankBitmapHint(): string | undefined {
    const { display, cpu } = this.machine;
    const range = cpu.memory.shadow?.range;
    if (this.hasShown || !(display instanceof BitmapDisplay) || !display.isBlank || !range)
      return undefined;
    return `the Bitmap Display stayed black: it shows what is stored from ${hex(range.first)} to ${hex(range.last)}. Check the program's base address; a variable that holds it is read with \`lw\`, not \`la\``;
  }

  /** At `end: j end`, or for the keyboard's interrupt. */
  private waitsOnPurpose(): boolean {
    const { cpu, display } = this.machine;
    if (new Scene(this.machine, cpu.pc).target === cpu.pc) return true;
    const control = cpu.memory.peek(this.devices(0).first) ?? 0;
    return !display?.kind.startsWith('led') && (control & INTERRUPTS_ENABLED) !== 0;
  }

  private watchKeys(): void {
    if (this.watchesKeys) return;
    this.watchesKeys = true;
    const isEnhanced = this.machine.display?.kind === 'led-enhanced';
    this.once('load', this.devices(LAST_INPUT_BYTE[isEnhanced ? 'enhanced' : 'classic']), () => {
      this.watchesKeys = false;
      this.idleFrames = 0;
    });
  }

  /** The Bitmap Display shows each store at once, so a program can draw without ending a frame. */
  private lookAtPicture(): void {
    const { memory } = this.machine.cpu;
    if (!memory.shadow || this.machine.display?.kind !== 'bitmap') return;
    const picture = memory.shadowView(memory.shadow.range);
    const before = this.picture;
    if (before?.every((byte, index) => byte === picture[index])) return;
    this.picture = picture.slice();
    this.idleFrames = 0;
  }

  private devices(lastByte: number): AddressRange {
    const { first } = this.machine.program.layout.mmio;
    return { first, last: first + lastByte };
  }

  private once(access: Access, range: AddressRange, listener: () => void): void {
    const lift = this.machine.cpu.memory.watch(access, range, () => {
      lift();
      listener();
    });
  }
}
