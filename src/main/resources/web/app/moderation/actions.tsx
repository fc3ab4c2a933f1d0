/** What a moderator can do. Each action asks for a reason, which goes in the log. */
import { type ReactNode, useState } from "react";
import { announce } from "../client/toasts";
import { Choice } from "../design/Choice";
import { type Entered, NameField } from "../design/Form";
import type { Dossier } from "../protocol/accounts";
import { request } from "../protocol/requests";
import type { Player, Role } from "../protocol/values";
import { capitalise } from "../rules/words";

export interface Action {
  /** On the button that starts it, and on the one that confirms it. */
  verb: string;
  title: string;
  consequence: string;
  fields?: ReactNode;
  perform(entered: Entered): Promise<unknown>;
}

const MUTES = [
  { value: "10", label: "10 min" },
  { value: "60", label: "1 hour" },
  { value: "1440", label: "1 day" },
  { value: "10080", label: "1 week" },
];
const ROLES = ["player", "moderator", "admin"].map((value) => ({
  value,
  label: capitalise(value),
}));

const because = (entered: Entered) => ({ reason: entered("reason") });

/** The parts of a request that acts on a player. */
function on<Fields extends object>({ name }: Player, entered: Entered, fields: Fields) {
  return { name, body: { ...fields, ...because(entered) } };
}

interface ChoiceFieldProps {
  legend: string;
  name: string;
  options: readonly { value: string; label: string }[];
  initial: string;
}

function ChoiceField({ name, initial, ...choice }: ChoiceFieldProps) {
  const [value, setValue] = useState(initial);
  return (
    <>
      <Choice {...choice} value={value} onChange={setValue} />
      <input type="hidden" name={name} value={value} />
    </>
  );
}

export const closeReport = (id: string): Action => ({
  verb: "Close",
  title: "Close this report?",
  consequence: "It leaves the list as dealt with. Nothing happens to the player.",
  perform: (entered) =>
    request("POST /moderation/reports/{id}/close", { id, body: because(entered) }),
});

export const endGame = (id: string): Action => ({
  verb: "End the game",
  title: "End this game?",
  consequence: "It is aborted for both players, with no winner and no change of rating.",
  perform: (entered) => request("POST /moderation/games/{id}/end", { id, body: because(entered) }),
});

export const mute = (player: Player): Action => ({
  verb: "Mute",
  title: "Mute this player?",
  consequence: `${player.name} can still play, but not chat.`,
  fields: <ChoiceField legend="For" name="minutes" options={MUTES} initial="60" />,
  perform: (entered) =>
    request(
      "POST /moderation/players/{name}/mute",
      on(player, entered, { minutes: Number(entered("minutes")) }),
    ),
});

export const unmute = (player: Player): Action => ({
  verb: "Unmute",
  title: "Lift the mute?",
  consequence: `${player.name} can chat again at once.`,
  perform: (entered) =>
    request("POST /moderation/players/{name}/mute", on(player, entered, { minutes: 0 })),
});

export const ban = (player: Player): Action => ({
  verb: "Ban",
  title: "Ban this player?",
  consequence: `${player.name} and any bots of theirs are shut out at once. They will read your reason.`,
  perform: (entered) => request("POST /moderation/players/{name}/ban", on(player, entered, {})),
});

export const unban = (player: Player): Action => ({
  verb: "Unban",
  title: "Lift the ban?",
  consequence: `${player.name} can play again at once.`,
  perform: (entered) => request("POST /moderation/players/{name}/unban", on(player, entered, {})),
});

export const rename = (player: Player, onRenamed: (renamed: Player) => void): Action => ({
  verb: "Rename",
  title: "Rename this player?",
  consequence: `${player.name} keeps their games and ratings. With a password, they log in under the new name.`,
  fields: <NameField label="New name" />,
  async perform(entered) {
    const name = entered("name").trim();
    const renamed = await request(
      "POST /moderation/players/{name}/rename",
      on(player, entered, { name }),
    );
    announce(`${player.name} is now ${renamed.name}.`);
    onRenamed(renamed);
  },
});

export const resetPassword = (player: Player, onReset: (password: string) => void): Action => ({
  verb: "Reset password",
  title: "Reset this password?",
  consequence: `${player.name} is logged out everywhere, and you get a new password to pass on.`,
  async perform(entered) {
    const reset = await request(
      "POST /moderation/players/{name}/password",
      on(player, entered, {}),
    );
    onReset(reset.password);
  },
});

export const setRole = ({ player, role }: Dossier): Action => ({
  verb: "Set role",
  title: "Set this player's role?",
  consequence: "A moderator can use this page. An admin can also reset passwords and set roles.",
  fields: <ChoiceField legend="Role" name="role" options={ROLES} initial={role} />,
  perform: (entered) =>
    request(
      "POST /moderation/players/{name}/role",
      on(player, entered, { role: entered("role") as Role }),
    ),
});
