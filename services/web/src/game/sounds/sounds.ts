// The game's sounds, made in code so that there is no file to load.
import { readPreferences } from '@/api/storage/preferences';
import { wakeAudio } from './audio';

/** When it starts and how long it rings, in seconds; its pitch in hertz; its loudness, up to 1. */
type Note = [at: number, length: number, hertz: number, gain: number];

interface Voice {
  /** `knock` is noise around the pitch, like wood on a table. */
  wave: OscillatorType | 'knock';
  notes: Note[];
}

const run = (pitches: number[], { from = 0, step = 0.1, length = 0.3, gain = 0.1 }): Note[] =>
  pitches.map((hertz, index) => [from + index * step, length, hertz, gain]);

const VOICES = {
  call: { wave: 'triangle', notes: run([587, 880], { step: 0.12, length: 0.45, gain: 0.13 }) },
  dice: {
    wave: 'knock',
    notes: run([2100, 1500, 2400, 1300, 1800], { step: 0.065, length: 0.06, gain: 0.5 }),
  },
  build: { wave: 'knock', notes: run([420, 330], { step: 0.11, length: 0.12, gain: 1 }) },
  card: { wave: 'knock', notes: run([3800], { length: 0.16, gain: 0.25 }) },
  gain: { wave: 'sine', notes: run([1047, 1319], { from: 0.45, step: 0.07, gain: 0.07 }) },
  trade: { wave: 'sine', notes: run([784, 659, 988], { step: 0.08, length: 0.2, gain: 0.07 }) },
  seven: { wave: 'triangle', notes: run([196, 185], { from: 0.4, step: 0.2, length: 0.5 }) },
  loss: { wave: 'triangle', notes: run([440, 370, 294], { step: 0.09, length: 0.22 }) },
  award: { wave: 'triangle', notes: run([523, 659, 784, 1047], { from: 0.2, step: 0.09 }) },
  guard: { wave: 'triangle', notes: run([1480, 1976], { step: 0.06, length: 0.14, gain: 0.08 }) },
  level: { wave: 'sine', notes: run([523, 784], { step: 0.1, length: 0.35 }) },
  boon: { wave: 'sine', notes: run([1175, 1568, 1760], { from: 0.3, step: 0.06, gain: 0.06 }) },
  drum: { wave: 'knock', notes: run([130, 130], { from: 0.4, step: 0.18, length: 0.22, gain: 1 }) },
  horn: {
    wave: 'sawtooth',
    notes: run([147, 220, 220], { from: 0.4, step: 0.26, length: 0.6, gain: 0.12 }),
  },
  sack: { wave: 'knock', notes: run([520, 340, 240, 150], { step: 0.09, length: 0.24, gain: 1 }) },
  reveal: {
    wave: 'sine',
    notes: run([392, 587, 880], { from: 0.2, step: 0.13, length: 0.7, gain: 0.07 }),
  },
  stage: { wave: 'knock', notes: run([260, 260, 390], { step: 0.16, length: 0.2, gain: 1 }) },
  victory: {
    wave: 'triangle',
    notes: run([523, 659, 784, 1047, 784, 1047, 1319], { from: 0.3, step: 0.14, length: 0.6 }),
  },
} satisfies Record<string, Voice>;

export type Sound = keyof typeof VOICES;

let noise: AudioBuffer | undefined;

function noiseIn({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.round(sampleRate / 4), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

function strike(context: AudioContext, wave: Voice['wave'], [at, length, frequency, gain]: Note) {
  const start = context.currentTime + at;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + length);
  const source =
    wave === 'knock'
      ? new AudioBufferSourceNode(context, { buffer: (noise ??= noiseIn(context)) })
      : new OscillatorNode(context, { frequency, type: wave });
  source
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 2 }))
    .connect(volume)
    .connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

export function playSound(sound: Sound) {
  const audio = wakeAudio();
  if (!audio) return;
  const { wave, notes }: Voice = VOICES[sound];
  const share = readPreferences().volume / 100;
  if (share === 0) return;
  for (const [at, length, hertz, gain] of notes)
    strike(audio, wave, [at, length, hertz, gain * share]);
}
