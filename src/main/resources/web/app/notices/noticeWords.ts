import { path } from "../protocol/http";
import type { Notice } from "../protocol/values";
import { levelName, nameText, rulesetName } from "../rules/words";
import { durationText, factsText, momentText } from "../text/format";
import { lookup, t } from "../text/messages";

export interface NoticeWords {
  headline: string;
  detail: string;
  /** Where the player can see or answer it. */
  page: string | null;
}

/**
 * A kind's headline is `notice.kind.KIND`, or `notice.kind.KIND.VARIANT` for a result, a role or
 * `bot`. Its parameters are `name` and the notice's details. The service worker words a push from the
 * same messages.
 */
export function noticeWords(notice: Notice): NoticeWords {
  const { kind, details } = notice;
  const name = details.level
    ? t("player.cpu", { level: levelName(String(details.level)) })
    : nameText(notice.player);
  const params = {
    ...Object.fromEntries(Object.entries(details).map(([key, value]) => [key, String(value)])),
    name,
  };
  const variant = details.bot ? "bot" : (details.result ?? details.role);
  return {
    headline:
      lookup(`notice.kind.${kind}.${variant}`, params) ??
      lookup(`notice.kind.${kind}`, params) ??
      t("notice.kind.unknown"),
    detail: detailOf(notice, name),
    page: pageOf(notice),
  };
}

function detailOf({ kind, details }: Notice, name: string): string {
  if (kind === "game-ended") {
    const { yourTimeRanOut: yours, theirTimeRanOut: theirs } = details;
    if (yours) return t(theirs ? "notice.ended.bothLate" : "notice.ended.youLate");
    if (theirs) return t("notice.ended.theyLate", { name });
    return lookup(`notice.ended.${details.reason}`, { name }) ?? "";
  }
  if (kind === "tournament-decided") return lookup(`notice.decision.${details.decision}`) ?? "";
  if (typeof details.startsAt === "number") return momentText(details.startsAt);
  if (typeof details.deadline === "number") {
    return t("notice.deadline", { time: momentText(details.deadline) });
  }
  if (typeof details.turnSeconds === "number") {
    return factsText([
      rulesetName(String(details.ruleset)),
      t("terms.clock", { duration: durationText(details.turnSeconds) }),
      t(details.rated ? "terms.rated" : "terms.casual"),
    ]);
  }
  if (kind === "rating-corrected") return correctionText(details);
  return factsText([
    typeof details.minutes === "number" && durationText(details.minutes * 60),
    typeof details.count === "number" && lookup(`notice.count.${kind}`, { count: details.count }),
    !!details.reason && t("notice.reason", { reason: String(details.reason) }),
  ]);
}

function correctionText({ ruleset, count, before, after }: Notice["details"]): string {
  return factsText([
    rulesetName(String(ruleset)),
    t("notice.annulled", { count: Number(count) }),
    after === undefined
      ? t("notice.ratingCleared")
      : t("notice.ratingMoved", { before: Number(before), after: Number(after) }),
  ]);
}

function pageOf({ kind, game, player, details }: Notice): string | null {
  if (details.tournament) return path`/tournament/${String(details.tournament)}`;
  if (kind === "table-expired") return null;
  if (game) return kind === "chat" ? path`/game/${game}?show=chat` : path`/game/${game}`;
  if (kind === "challenge") return "/lobby";
  return player ? path`/player/${player.id}` : null;
}
