// Plays a game from a test: hold keys, let frames pass, and look at memory by label or at pixels.
import { fileURLToPath } from 'node:url';
import { openSources } from '@millipedes/host';
import { findLabel } from '@millipedes/isa';
import { explainFault, inputFrom, Machine, parseKeyScript, pixelAt } from '@millipedes/machine';
import { buildProject, formatDiagnostic } from '@millipedes/project';

/** `folder` is relative to the repository. Load once for a file, and `start` for each test. */
export async function loadGame(folder: string) {
  const path = fileURLToPath(new URL(`../../${folder}`, import.meta.url));
  const { project, diagnostics, sources } = buildProject(await openSources([path], {}));
  if (!project || diagnostics.length > 0) {
    throw new Error(diagnostics.map((each) => formatDiagnostic(each, sources)).join('\n'));
  }
  return new Game(project);
}

export class Game {
  machine: Machine;
  notes = [];
  output = '';
  private beginning;

  constructor(readonly project) {
    this.machine = new Machine(project.program, {
      start: project.start,
      display: project.display,
      stdin: '',
      onNote: (note) => this.notes.push(note),
      onOutput: (text) => {
        this.output += text;
      },
    });
    this.beginning = this.machine.snapshot();
  }

  /** Begins again. The machine is reused, and so is the code that it has translated. */
  start(seed = 0) {
    this.machine.restore(this.beginning);
    this.machine.seed = seed;
    this.notes = [];
    this.output = '';
    return this;
  }

  /** How the program ended, if it has. */
  get halted() {
    return this.machine.cpu.halted;
  }

  /** Runs `count` frames with keys such as `up+b` held. A fault throws; an exit stops early. */
  frames(count = 1, keys = '') {
    this.machine.input = inputFrom(parseKeyScript(keys && `1-:${keys}`).holds);
    for (let frame = 0; frame < count && !this.halted; frame++) this.machine.run();
    if (this.halted?.kind === 'fault') {
      const fault = explainFault(this.machine, this.halted);
      throw new Error(formatDiagnostic(fault, this.project.program.sources));
    }
    return this;
  }

  /** Runs until the condition holds, and gives the number of frames that it took. */
  until(condition: () => boolean, { keys = '', limit = 5000 } = {}) {
    for (let frames = 0; frames <= limit; frames++) {
      if (condition()) return frames;
      this.frames(1, keys);
    }
    throw new Error(`Still not so after ${limit} frames: ${condition}`);
  }

  address(label: string) {
    const found = findLabel(this.project.program, label);
    if (!found) throw new Error(`No label ${label}`);
    return found.address;
  }

  /** `offset` is in bytes here and below. Bytes are signed. */
  word(label: string, offset = 0) {
    return this.machine.cpu.memory.peek(this.address(label) + offset);
  }

  byte(label: string, offset = 0) {
    return (this.machine.cpu.memory.peek(this.address(label) + offset, 1) << 24) >> 24;
  }

  float(label: string, offset = 0) {
    return new Float32Array(Int32Array.of(this.word(label, offset)).buffer)[0];
  }

  setWord(label: string, value: number, offset = 0) {
    this.machine.cpu.memory.poke(this.address(label) + offset, value);
  }

  setByte(label: string, value: number, offset = 0) {
    this.machine.cpu.memory.poke(this.address(label) + offset, value, 1);
  }

  setFloat(label: string, value: number, offset = 0) {
    this.setWord(label, new Int32Array(Float32Array.of(value).buffer)[0], offset);
  }

  picture() {
    return this.machine.display.picture();
  }

  /** As 0xRRGGBB. For many pixels, take one `picture()`. */
  pixel(x: number, y: number) {
    return pixelAt(this.picture(), x, y);
  }

  /** Holds random keys from the list for random spells, the same ones for the same seed. */
  playRandomly(seed: number, keys: string[], frames: number) {
    let state = seed + 1;
    const below = (bound: number) => {
      state = (Math.imul(state, 1103515245) + 12345) >>> 0;
      return (state >>> 8) % bound;
    };
    const end = this.machine.frame + frames;
    while (this.machine.frame < end && !this.halted) {
      this.frames(1 + below(20), keys.filter(() => below(3) === 0).join('+'));
    }
    return this;
  }
}
