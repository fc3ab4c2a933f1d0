/** The words for a tournament's rules, its state and its pairings. */

import type { TournamentLogLine, TournamentPairing, TournamentSummary } from "../protocol/values";
import { nameText, termsText } from "../rules/words";
import { dateText, durationText, factsText, momentText } from "../text/format";
import { lookup, t } from "../text/messages";

export function formatName(format: string): string {
  return lookup(`tournament.format.${format}`) ?? format;
}

export function rulesText(tournament: TournamentSummary): string {
  const { format, cycles, bestOf, minutes, roundHours, openTo } = tournament;
  return factsText([
    cycles === 2 ? t("tournament.double") : formatName(format),
    minutes !== null && durationText(minutes * 60),
    roundHours !== null && t("tournament.perRound", { duration: durationText(roundHours * 3600) }),
    bestOf > 1 && t("tournament.bestOf", { count: bestOf }),
    termsText(tournament),
    openTo === "bots" && t("tournament.forBots"),
    tournament.private && t("tournament.private"),
  ]);
}

export function stageText(tournament: TournamentSummary): string {
  const { status, startsAt, endedAt, round, rounds } = tournament;
  if (status === "open") {
    return startsAt === null
      ? t("tournament.stage.open")
      : t("tournament.stage.set", { time: momentText(startsAt) });
  }
  if (status === "cancelled") return t("tournament.stage.cancelled");
  if (endedAt !== null) return t("tournament.stage.finished", { date: dateText(endedAt) });
  return rounds === null
    ? t("tournament.stage.running")
    : t("tournament.stage.round", { round, rounds });
}

export function roundName({ format, rounds }: TournamentSummary, round: number): string {
  const left = format === "knockout" && rounds !== null ? rounds - round : -1;
  return lookup(`tournament.roundsLeft.${left}`) ?? t("tournament.round", { round });
}

export function isForThird(
  { format, rounds }: TournamentSummary,
  pairing: TournamentPairing,
): boolean {
  return format === "knockout" && pairing.round === rounds && pairing.board === 1;
}

/** How a pairing stands, where its score does not say it all. */
export function pairingNote({ decision, winner, progress }: TournamentPairing): string {
  if (!progress) {
    return (
      (!winner && lookup(`tournament.bothLost.${decision}`)) ||
      (lookup(`tournament.decision.${decision}`) ?? "")
    );
  }
  if (progress.game)
    return t(progress.pace === "slow" ? "tournament.state.slow" : "tournament.state.playing");
  if (progress.busy.length > 0) return t("tournament.state.busy");
  return t(progress.pace ? "tournament.state.soon" : "tournament.state.unarranged");
}

export function logText({ kind, by, players, until }: TournamentLogLine): string {
  return (
    lookup(`tournament.log.${kind}`, {
      by: nameText(by),
      name: nameText(players[0]),
      other: nameText(players[1]),
      time: until === null ? "" : momentText(until),
    }) ?? kind
  );
}

/** A time as a `datetime-local` field holds it, in this device's zone. */
export function localField(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
