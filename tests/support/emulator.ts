/** A terminal without a window, to see what a user would. */
import { pictureOf } from '@millipedes/machine';
import xterm from '@xterm/headless';

export class Emulator {
  readonly terminal;

  constructor({ columns, rows }) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  }

  write(data: string | Uint8Array): Promise<void> {
    return new Promise((resolve) => this.terminal.write(data, resolve));
  }

  text(): string {
    const { active } = this.terminal.buffer;
    const lines = Array.from({ length: active.length }, (_, row) => active.getLine(row));
    return lines
      .map((line) => (line.isWrapped ? '' : '\n') + line.translateToString(true))
      .join('')
      .trim();
  }

  /** Reads half blocks back as pixels, from the cell at `left` and `top`. */
  picture(left: number, top: number, width: number, height: number) {
    const pixels = Int32Array.from({ length: width * height }, (_, at) => {
      const y = Math.floor(at / width);
      const cell = this.terminal.buffer.active.getLine(top + (y >> 1)).getCell(left + (at % width));
      return y % 2 === 1 && cell.getChars() === '▄' ? cell.getFgColor() : cell.getBgColor();
    });
    return pictureOf(width, height, pixels);
  }
}
