/** Which devices go with each choice of display. */
import type { Shadow } from '@millipedes/cpu';
import type { DisplayChoice, Program } from '@millipedes/isa';
import { BitmapDisplay, bitmapRange } from './bitmap.ts';
import type { Board, Device, Display } from './device.ts';
import { KeyboardAndConsole } from './keyboard-console.ts';
import { hasEnhancedMode, LedDisplay } from './led.ts';
import { VIDEO_MEMORY } from './led-enhanced.ts';

/** The record of stores that the display needs the CPU to keep. */
export function shadowFor(choice: DisplayChoice | undefined, program: Program): Shadow | undefined {
  if (choice?.kind === 'bitmap') {
    const range = bitmapRange(choice, program.layout);
    return range && { range, keeps: 'value' };
  }
  const enhanced = choice?.kind === 'led' && hasEnhancedMode(program.dialect.name);
  return enhanced ? { range: VIDEO_MEMORY, keeps: 'bytes' } : undefined;
}

export function attachDevices(
  board: Board,
  choice: DisplayChoice | undefined,
  ansi: boolean,
): { devices: Device[]; display?: Display } {
  if (choice === undefined) return { devices: [] };
  if (choice.kind === 'led') {
    const display = new LedDisplay(board);
    return { devices: [display], display };
  }
  const keyboard = new KeyboardAndConsole(board, ansi);
  if (choice.kind === 'none') return { devices: [keyboard] };
  const display = new BitmapDisplay(board, choice);
  return { devices: [keyboard, display], display };
}
