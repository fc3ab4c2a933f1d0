import { preferences } from "../client/preferences";
import { sing, type Voice, wakeAudio } from "./synth";

const blast: Voice[] = [
  { wave: "rumble", at: 0, length: 0.9, volume: 1, hertz: [2400, 90] },
  { wave: "triangle", at: 0, length: 0.5, volume: 0.8, hertz: [150, 40] },
];

/** A bugle call: each note is a pitch and a length. */
function call(...notes: [number, number][]): Voice[] {
  return notes.flatMap(([pitch, length], index): Voice[] => {
    const at = notes.slice(0, index).reduce((sum, note) => sum + note[1], 0);
    const note = { at, length: length * 2.4, hertz: [pitch] as const };
    return [
      { ...note, wave: "triangle", volume: 0.5 },
      { ...note, wave: "sawtooth", volume: 0.08 },
    ];
  });
}

/** A struck bell's overtones are not whole multiples of its note. */
function strike(at: number): Voice[] {
  return [1, 2.4, 3.9].map((ratio) => ({
    wave: "sine",
    at,
    length: 1.4 / ratio,
    volume: 0.3 / ratio,
    hertz: [880 * ratio],
  }));
}

const SOUNDS = {
  shot: [
    { wave: "rumble", at: 0, length: 0.2, volume: 0.6, hertz: [1200, 120] },
    { wave: "sine", at: 0.03, length: 0.3, volume: 0.08, hertz: [1700, 650] },
  ],
  miss: [
    { wave: "sine", at: 0, length: 0.14, volume: 0.3, hertz: [220, 520] },
    { wave: "spray", at: 0.03, length: 0.7, volume: 0.5, hertz: [2600, 700] },
  ],
  hit: blast,
  sunk: [
    ...blast,
    { wave: "rumble", at: 0.22, length: 1.8, volume: 0.9, hertz: [900, 50] },
    { wave: "sawtooth", at: 0.35, length: 1.5, volume: 0.14, hertz: [110, 48] },
  ],
  win: call([392, 0.14], [523, 0.14], [659, 0.14], [784, 0.3], [659, 0.14], [784, 0.7]),
  loss: call([392, 0.36], [330, 0.36], [311, 0.36], [196, 0.9]),
  bell: [...strike(0), ...strike(0.28)],
  alarm: [0, 0.18, 0.36].map(
    (at): Voice => ({ wave: "square", at, length: 0.12, volume: 0.12, hertz: [990] }),
  ),
  place: [{ wave: "triangle", at: 0, length: 0.1, volume: 0.4, hertz: [260, 130] }],
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof SOUNDS;

export function play(sound: Sound, delaySeconds = 0): void {
  if (preferences.get().muted) return;
  for (const voice of SOUNDS[sound]) sing(voice, delaySeconds);
}

export function enableSoundOnGesture(): void {
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => preferences.get().muted || wakeAudio());
  }
}
