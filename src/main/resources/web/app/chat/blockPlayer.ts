import { dispatch } from "../client/appState";
import { announce } from "../client/toasts";
import type { Prompt } from "../design/FormDialog";
import { request } from "../protocol/requests";
import type { Player } from "../protocol/values";

async function block(player: Player): Promise<void> {
  await request("PUT /blocks/{name}", { name: player.name });
  dispatch({ type: "chat.blocked", player });
  announce(`${player.name} is blocked.`);
}

export function blockPrompt(player: Player, then?: () => void): Prompt {
  return {
    title: "Block this player?",
    consequence: `You will not see what ${player.name} says, and they cannot challenge you or be paired with you. You can undo it on your profile.`,
    yes: "Block",
    onYes: () => block(player).then(then),
  };
}
