import type { Dispatch } from "react";
import { Button, IconButton } from "../design/Button";
import type { Playback, PlaybackAction } from "../state/playback";
import { t } from "../text/messages";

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
        <IconButton icon="first" label={t("transport.first")} onClick={() => seek(0)} />
        <IconButton
          icon="previous"
          label={t("transport.previous")}
          onClick={() => seek(step - 1)}
        />
        <Button
          look="primary"
          icon={playing ? "pause" : "play"}
          aria-label={playing ? t("transport.pause") : t("transport.play")}
          onClick={() => dispatch({ type: "toggle" })}
        />
        <IconButton icon="next" label={t("transport.next")} onClick={() => seek(step + 1)} />
        <IconButton icon="last" label={t("transport.last")} onClick={() => seek(length)} />
      </div>
      <input
        type="range"
        aria-label={t("transport.slider")}
        aria-valuetext={t("transport.position", { step, count: length })}
        min={0}
        max={length}
        value={step}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
    </div>
  );
}
