import type { SeatState } from "../protocol/values";
import { t } from "../text/messages";

export function Presence({ seat: { player, connected, ready } }: { seat: SeatState }) {
  const here = connected || player?.kind === "cpu";
  const [look, text] = !here
    ? ["absent", t("presence.absent")]
    : ready
      ? ["ready", t("presence.ready")]
      : ["present", t("presence.present")];
  return <span className={`lamp ${look}`}>{text}</span>;
}
