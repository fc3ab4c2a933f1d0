import type { Dispatch } from "react";
import { Button, IconButton } from "../design/Button";
import type { Playback, PlaybackAction } from "../state/playback";

export function Transport({
  playback: { step, length, playing },
  dispatch,
}: {
  playback: Playback;
  dispatch: Dispatch<PlaybackAction>;
}) {
  const seek = (to: number) => dispatch({ type: "seek", step: to });
  return (
    <div className="transport">
      <div className="transport-buttons">
        <IconButton icon="first" label="To the start" onClick={() => seek(0)} />
        <IconButton icon="previous" label="Previous shot" onClick={() => seek(step - 1)} />
        <Button
          look="primary"
          icon={playing ? "pause" : "play"}
          aria-label={playing ? "Pause" : "Play"}
          onClick={() => dispatch({ type: "toggle" })}
        />
        <IconButton icon="next" label="Next shot" onClick={() => seek(step + 1)} />
        <IconButton icon="last" label="To the end" onClick={() => seek(length)} />
      </div>
      <input
        type="range"
        aria-label="Shot"
        aria-valuetext={`${step} of ${length}`}
        min={0}
        max={length}
        value={step}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
    </div>
  );
}
