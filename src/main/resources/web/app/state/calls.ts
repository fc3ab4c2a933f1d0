import { nameText } from "../rules/words";
import { t } from "../text/messages";
import { awaitsMe, mustFire, opponentOf } from "./gameFacts";
import type { Games } from "./games";
import type { Inbox } from "./inbox";

/** Something that waits on the player. */
export interface Call {
  /** The same for as long as it is the same turn or challenge. */
  key: string;
  headline: string;
  detail: string;
  page: string;
}

/** A game without a clock can wait, so it calls only from the page that shows it. */
export function callsOn(games: Games, inbox: Inbox, currentPage: string): Call[] {
  const challenges = inbox.challenges
    .filter((each) => each.incoming)
    .map(({ challenge, from }) => ({
      key: challenge,
      headline: t("call.challenge"),
      detail: t("call.challengeDetail", { name: from.name }),
      page: "/lobby",
    }));
  const turns = Object.values(games)
    .filter(
      (game) =>
        awaitsMe(game) && (game.turnSeconds !== null || currentPage === `/game/${game.game}`),
    )
    .map((game) => ({
      key: `${game.game} ${game.next?.turn ?? 0}`,
      headline: mustFire(game) ? t("call.turn") : t("call.place"),
      detail: t("call.turnDetail", { name: nameText(opponentOf(game)) }),
      page: `/game/${game.game}`,
    }));
  return [...challenges, ...turns];
}
