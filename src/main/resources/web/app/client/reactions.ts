/** What a frame sets off beyond changing the state: a change of page, a word, a sound. */
import type { Frame } from "../protocol/frames";
import { path } from "../protocol/http";
import { nameText } from "../rules/words";
import { play } from "../sound/sounds";
import type { AppState } from "../state/app";
import { cpuLevelOf, isLive, mustPlace, opponentOf } from "../state/gameFacts";
import { goneText } from "../state/goneGames";
import { sentences } from "../text/format";
import { lookup, t } from "../text/messages";
import { appState } from "./appState";
import { navigate } from "./router";
import { announce } from "./toasts";

export function react(frame: Frame, before: AppState): void {
  switch (frame.type) {
    case "game.state":
      enterIfStarted(frame.game, before);
      tellIfSetBack(frame.game, before);
      break;
    case "game.gone":
      if (!isShown(frame.game))
        announce(sentences([t("toast.gameGone"), goneText(frame.reason)]), true);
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
      const news =
        closed &&
        !closed.incoming &&
        lookup(`toast.challenge.${frame.reason}`, { name: nameText(closed.to) });
      if (news) announce(news);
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
    announce(t("toast.setBack"), true);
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
    announce(t("toast.gameBegun", { name: nameText(opponentOf(game)) }));
  }
}
