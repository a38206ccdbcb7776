/** MIDI notes through Web Audio. Each family of eight instruments gets a wave and an envelope. */
import type { MidiNote } from '@millipedes/machine';

type Voice = readonly [wave: OscillatorType, envelope: 'struck' | 'held'];

// biome-ignore format: in the order of General MIDI's families
const VOICES: readonly Voice[] = [
  ['triangle', 'struck'], ['sine', 'struck'],   ['square', 'held'],   ['sawtooth', 'struck'],
  ['triangle', 'struck'], ['sawtooth', 'held'], ['sawtooth', 'held'], ['sawtooth', 'held'],
  ['square', 'held'],     ['sine', 'held'],     ['square', 'held'],   ['triangle', 'held'],
  ['sawtooth', 'held'],   ['triangle', 'struck'], ['square', 'struck'], ['sawtooth', 'struck'],
];
const MAX_SOUNDING_NOTES = 32;
const MAX_NOTE_SECONDS = 30;
const LOUDEST = 0.15;
const ATTACK_SECONDS = 0.005;
const RELEASE_SECONDS = 0.03;
const A4 = { pitch: 69, hertz: 440 };

export class Sound {
  isMuted = false;
  private context: AudioContext | undefined;
  private sounding = 0;

  /** A browser allows sound only once the user has pressed something. */
  allow(): void {
    this.context ??= new AudioContext();
    if (this.context.state === 'suspended') void this.context.resume();
  }

  play({ pitch, duration, instrument, volume }: MidiNote, delay: number): void {
    const { context } = this;
    if (!context || this.isMuted || this.sounding >= MAX_SOUNDING_NOTES) return;
    const [type, envelope] = VOICES[instrument >> 3];
    const start = context.currentTime + Math.max(delay, 0) / 1000;
    const seconds = Math.min(Math.max(duration / 1000, 2 * ATTACK_SECONDS), MAX_NOTE_SECONDS);

    const amplifier = new GainNode(context, { gain: 0 });
    const { gain } = amplifier;
    gain.setValueAtTime(0, start);
    gain.linearRampToValueAtTime((LOUDEST * volume) / 127, start + ATTACK_SECONDS);
    if (envelope === 'struck') gain.setTargetAtTime(0, start + ATTACK_SECONDS, seconds / 2);
    gain.setTargetAtTime(0, start + seconds, RELEASE_SECONDS / 4);

    const frequency = A4.hertz * 2 ** ((pitch - A4.pitch) / 12);
    const oscillator = new OscillatorNode(context, { type, frequency });
    oscillator.connect(amplifier).connect(context.destination);
    oscillator.onended = () => this.sounding--;
    oscillator.start(start);
    oscillator.stop(start + seconds + RELEASE_SECONDS);
    this.sounding++;
  }
}
