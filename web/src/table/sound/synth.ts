const SILENT = 0.0001;

interface Paper {
  /** The band of noise glides from the first pitch to the second. */
  hz: [number, number];
  seconds: number;
  level: number;
  attack?: number;
}

/** What the sounds are made of. `at` is in seconds from the start of the sound. */
export interface Synth {
  /** Card on card. */
  paper(at: number, paper: Paper): void;
  /** The table, felt through the cloth. */
  knock(at: number, hz: number, level: number): void;
  /** A plucked tine, like a thumb piano's, in semitones from middle C. */
  pluck(at: number, note: number, level: number, seconds?: number): void;
}

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let n = 0; n < samples.length; n++) samples[n] = Math.random() * 2 - 1;
    noises.set(context, noise);
  }
  return noise;
}

/** No two cards sound quite alike. */
const about = (value: number, spread: number) => value * (1 + spread * (Math.random() * 2 - 1));

/** Plays into `out`, from `start` on its context's clock. */
export function synth(out: AudioNode, start: number): Synth {
  const { context } = out;

  function envelope(at: number, level: number, attack: number, seconds: number): GainNode {
    const node = context.createGain();
    node.gain.value = 0;
    node.gain.setValueAtTime(0, start + at);
    node.gain.linearRampToValueAtTime(about(level, 0.12), start + at + attack);
    node.gain.exponentialRampToValueAtTime(SILENT, start + at + seconds);
    node.connect(out);
    return node;
  }

  function glide(pitch: AudioParam, at: number, from: number, to: number, seconds: number) {
    pitch.setValueAtTime(from, start + at);
    pitch.exponentialRampToValueAtTime(to, start + at + seconds);
  }

  function sine(at: number, from: number, to: number, level: number, seconds: number) {
    const wave = context.createOscillator();
    glide(wave.frequency, at, from, to, seconds);
    wave.connect(envelope(at, level, 0.004, seconds));
    wave.start(start + at);
    wave.stop(start + at + seconds);
  }

  return {
    paper(at, { hz: [from, to], seconds, level, attack = 0.003 }) {
      const noise = context.createBufferSource();
      noise.buffer = noiseFor(context);
      const band = context.createBiquadFilter();
      band.type = "bandpass";
      glide(band.frequency, at, about(from, 0.12), about(to, 0.12), seconds);
      // Hiss is what tires the ear.
      const warmth = context.createBiquadFilter();
      warmth.frequency.value = 4200;
      noise
        .connect(band)
        .connect(warmth)
        .connect(envelope(at, level, attack, seconds));
      noise.start(start + at, Math.random() / 2, seconds);
    },
    knock(at, hz, level) {
      sine(at, about(hz, 0.08), hz * 0.55, level, 0.13);
    },
    pluck(at, note, level, seconds = 0.55) {
      const hz = about(261.63 * 2 ** (note / 12), 0.003);
      sine(at, hz, hz, level, seconds);
      sine(at, hz * 2, hz * 2, level * 0.22, seconds * 0.6);
      sine(at, hz * 4, hz * 4, level * 0.08, seconds * 0.2);
    },
  };
}
