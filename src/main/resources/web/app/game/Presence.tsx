import type { SeatState } from "../protocol/values";

export function Presence({ seat: { player, connected, ready } }: { seat: SeatState }) {
  const here = connected || player?.kind === "cpu";
  const [look, text] = !here
    ? ["absent", "Not connected"]
    : ready
      ? ["ready", "Ready"]
      : ["present", "Connected"];
  return <span className={`lamp ${look}`}>{text}</span>;
}
