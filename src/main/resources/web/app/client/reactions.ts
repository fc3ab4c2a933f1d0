/** What a frame sets off beyond changing the state: a change of page, a word, a sound. */
import type { Frame } from "../protocol/frames";
import { path } from "../protocol/http";
import { play } from "../sound/sounds";
import type { AppState } from "../state/app";
import { cpuLevelOf, isLive, mustPlace, opponentOf } from "../state/gameFacts";
import { goneText } from "../state/goneGames";
import { appState } from "./appState";
import { navigate } from "./router";
import { announce } from "./toasts";

const CHALLENGE_ENDS: Record<string, string> = {
  declined: "declined your challenge",
  expired: "did not answer your challenge",
};

export function react(frame: Frame, before: AppState): void {
  switch (frame.type) {
    case "game.state":
      enterIfStarted(frame.game, before);
      tellIfSetBack(frame.game, before);
      break;
    case "game.gone":
      if (!isShown(frame.game)) announce(`A game cannot go on. ${goneText(frame.reason)}`, true);
      break;
    case "rematch.closed":
      if (frame.nextGame && isShown(frame.game)) {
        navigate(path`/game/${frame.nextGame}`);
      }
      break;
    case "challenge.offered":
      play("bell");
      break;
    case "challenge.closed": {
      const closed = before.inbox.challenges.find((each) => each.challenge === frame.challenge);
      const how = CHALLENGE_ENDS[frame.reason];
      if (closed && !closed.incoming && how) announce(`${closed.to.name} ${how}.`);
      break;
    }
  }
}

function isShown(game: string): boolean {
  return location.pathname === path`/game/${game}`;
}

/** The game's own page has a notice that stays. */
function tellIfSetBack(id: string, before: AppState): void {
  const game = appState.get().games[id];
  if (game && game.setBacks > (before.games[id]?.setBacks ?? 0) && !isShown(id)) {
    announce("One of your games was set back a few moves by a database failure.", true);
  }
}

/** Takes the player to a game that another person has just begun with them. */
function enterIfStarted(id: string, before: AppState): void {
  const game = appState.get().games[id];
  if (!game || !mustPlace(game) || cpuLevelOf(game)) return;
  if ((before.games[id]?.status ?? "waiting") !== "waiting") return;
  const queueing = location.pathname === "/queue";
  // A new connection repeats old games. Only one paired during the outage is news.
  if (before.session.link !== "online" && !(queueing && isLive(game))) return;
  play("bell");
  if (isLive(game) || !location.pathname.startsWith("/game/")) {
    navigate(path`/game/${id}`, { replace: queueing });
  } else {
    announce(`Your game with ${opponentOf(game)?.name} has begun.`);
  }
}
