/** The two voices that every sound is made of. Times are in seconds from now. */

export interface Voice {
  at: number;
  length: number;
  volume: number;
  /** The pitch, or the filter's cutoff for noise, glides from the first to the second. */
  hertz: readonly [number, number?];
  wave: OscillatorType | "rumble" | "spray";
}

const ATTACK = 0.012;
const SILENT = 0.0001;
const MASTER_VOLUME = 0.5;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Browsers start audio only within a gesture, so each gesture calls this. */
export function wakeAudio(): void {
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

export function sing(voice: Voice, delay: number): void {
  // A suspended context would save the sounds up and play them all at once later.
  if (audio?.state !== "running") return;
  const start = audio.currentTime + delay + voice.at;
  const end = start + voice.length;
  const { source, output, frequency } = instrument(audio, voice.wave);
  const [from, to = from] = voice.hertz;
  frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(audio);
  envelope.gain
    .setValueAtTime(SILENT, start)
    .exponentialRampToValueAtTime(voice.volume * MASTER_VOLUME, start + ATTACK)
    .exponentialRampToValueAtTime(SILENT, end);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

function instrument(context: AudioContext, wave: Voice["wave"]) {
  if (wave !== "rumble" && wave !== "spray") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source, frequency: source.frequency };
  }
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise(context), loop: true });
  const output = new BiquadFilterNode(context, {
    type: wave === "rumble" ? "lowpass" : "bandpass",
  });
  source.connect(output);
  return { source, output, frequency: output.frequency };
}

function whiteNoise(context: AudioContext): AudioBuffer {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return noise;
}
