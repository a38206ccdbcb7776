/**
 * Decides what to translate and when, and moves between translated code and the interpreter.
 *
 * All translated code is one module, so that calls are direct. It is built again, larger, only
 * when the time lost in the interpreter exceeds what building it costs.
 */
import { decode } from '@millipedes/isa';
import { Arena } from '../arena.ts';
import type { CodeSegment } from '../code.ts';
import type { Cpu } from '../cpu.ts';
import { Mark } from '../marks.ts';
import { lowerRegion } from './lower.ts';
import { type Need, planRegions } from './plan.ts';
import type { Region } from './region.ts';
import { blockNumber } from './structure.ts';
import { entryWord, INTERPRET, instantiate, type RunTranslated } from './wasm-module.ts';

/** The interpreter is asked where it is after this many instructions. */
const SAMPLE_STEPS = 997;
/** Costs are in interpreted instructions. */
const FIRST_TRANSLATION_COST = 100_000;
const COST_PER_WORD = 1000;
const COST_OF_CHANGING_ENGINE = 20;
/** Enough for a whole game at once. Later modules may grow as the cost of waiting adds up. */
const FIRST_MODULE_WORDS = 5000;
const MAX_MODULE_WORDS = 200_000;
/** A program that keeps rewriting itself is not translated at once for ever. */
const MAX_EAGER_TRANSLATIONS = 64;

export class Translator {
  /** Instructions run as translated code. */
  steps = 0;

  private readonly text: CodeSegment;
  private readonly entries: Int32Array;
  private readonly fuelLeft: Int32Array;
  private regions: readonly Region[] = [];
  private covered = new Uint8Array(0);
  private run: RunTranslated | undefined = undefined;
  /** Addresses at which translated code has been missed, oldest first. */
  private readonly wanted = new Map<number, Need>();
  /** Whether a new module would do better than this one. */
  private outdated = false;
  private loss = 0;
  private totalLoss = 0;
  private nextCost = FIRST_TRANSLATION_COST;
  private eagerTranslations: number;

  constructor(
    private readonly cpu: Cpu,
    private readonly wasm: WebAssembly.Memory,
    eager: boolean,
  ) {
    this.text = cpu.memory.text;
    this.entries = new Int32Array(wasm.buffer, Arena.entries, this.text.words.length);
    this.fuelLeft = new Int32Array(wasm.buffer, Arena.fuel, 1);
    this.eagerTranslations = eager ? MAX_EAGER_TRANSLATIONS : 0;
    cpu.memory.onRemap = () => this.discard();
    this.text.onChange = (address) => {
      if (this.covered[this.text.indexOf(address)]) this.discard();
    };
  }

  /** Runs translated code as far as it goes, then interprets until it can go on. */
  advance(): void {
    const { cpu, text } = this;
    if (this.outdated && (this.loss >= this.nextCost || this.eagerTranslations > 0)) {
      this.translate();
    }
    if (this.run && (cpu.pc & 3) === 0 && text.has(cpu.pc, Mark.entry)) this.enter(this.run);
    else if (!this.covered[text.indexOf(cpu.pc)]) {
      if (this.want(cpu.pc, 'cover') && this.eagerTranslations > 0) return;
    }
    if (cpu.fuel === 0) return;
    const before = cpu.steps;
    cpu.interpret(SAMPLE_STEPS);
    if (this.outdated) this.loss += cpu.steps - before + COST_OF_CHANGING_ENGINE;
  }

  private enter(run: RunTranslated): void {
    const { cpu, text } = this;
    const stop = run(cpu.pc, cpu.fuel);
    this.steps += cpu.fuel - this.fuelLeft[0];
    cpu.fuel = this.fuelLeft[0];
    cpu.pc = stop & ~INTERPRET;
    if ((stop & INTERPRET) === 0) {
      this.want(cpu.pc, 'entry');
      return;
    }
    // An access that went where it was not expected gets a more general check next time.
    const index = text.indexOf(cpu.pc);
    const word = text.words[index];
    const isAccess = word < 0 && decode(word)?.access !== undefined;
    if (isAccess && text.reach[index] !== 0 && text.noteReach(index, cpu.addressUsedBy(word))) {
      this.outdated = true;
    }
  }

  /** Tells whether the address is news. */
  private want(address: number, need: Need): boolean {
    const translatable = (address & 3) === 0 && this.text.indexOf(address) < this.entries.length;
    if (!translatable || this.text.wordAt(address) === undefined) return false;
    const known = this.wanted.get(address);
    if (known === need || known === 'entry') return false;
    this.wanted.set(address, need);
    this.outdated = true;
    return true;
  }

  private translate(): void {
    const { cpu, text, entries } = this;
    this.discard();
    this.totalLoss += this.loss;
    const budget = Math.min(FIRST_MODULE_WORDS + this.totalLoss / COST_PER_WORD, MAX_MODULE_WORDS);
    const callers = cpu.calls.innermost().map((site): [number, Need] => [site, 'cover']);
    const plan = planRegions(text, entries.length, [...this.wanted, ...callers], budget);
    this.regions = plan.regions;
    this.outdated = !plan.complete && budget < MAX_MODULE_WORDS;
    this.loss = 0;
    this.nextCost = Math.max(FIRST_TRANSLATION_COST, COST_PER_WORD * plan.words);
    this.eagerTranslations = this.outdated ? 0 : this.eagerTranslations - 1;

    const bounds = { base: text.base, length: entries.length };
    const regionAt = new Map(this.regions.map((region, index) => [region.root, index]));
    const surroundings = { memory: cpu.memory, text: bounds, regionAt };
    const bodies = this.regions.map((region) => lowerRegion(region, surroundings));
    this.run = instantiate(bodies, bounds, this.wasm);
    this.publish();
  }

  private publish(): void {
    const { text, entries } = this;
    this.covered = new Uint8Array(entries.length);
    this.regions.forEach((region, index) => {
      for (const address of region.steps.keys()) this.covered[text.indexOf(address)] = 1;
      for (const [address, block] of region.entryAt) {
        entries[text.indexOf(address)] ||= entryWord(index, blockNumber(block));
        // Entering only to be sent straight back would be a waste.
        if (region.steps.get(address)) text.setMark(address, Mark.entry, true);
      }
    });
  }

  private discard(): void {
    for (const address of this.regions.flatMap((region) => [...region.entryAt.keys()])) {
      this.entries[this.text.indexOf(address)] = 0;
      this.text.setMark(address, Mark.entry, false);
    }
    this.outdated ||= this.run !== undefined;
    this.regions = [];
    this.covered = new Uint8Array(0);
    this.run = undefined;
  }
}
