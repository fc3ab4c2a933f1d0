/** A place in a replay: `step` shots of `length` have been fired. */
export interface Playback {
  step: number;
  length: number;
  playing: boolean;
}

export type PlaybackAction = { type: "seek"; step: number } | { type: "toggle" } | { type: "tick" };

export function reducePlayback(state: Playback, action: PlaybackAction): Playback {
  const { step, length, playing } = state;
  switch (action.type) {
    case "seek":
      return {
        length,
        step: Math.max(0, Math.min(Math.trunc(action.step) || 0, length)),
        playing: false,
      };
    case "toggle":
      return { length, step: step === length ? 0 : step, playing: !playing && length > 0 };
    case "tick":
      return playing ? { length, step: step + 1, playing: step + 1 < length } : state;
  }
}
