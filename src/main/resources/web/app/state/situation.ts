/** What every screen says of a game, and what it lets the player do. */
import type { Link } from "../protocol/socket";
import { type Cell, type Ended, otherSeat, type Seat } from "../protocol/values";
import { endingOf, volleysOf } from "../rules/events";
import { nameText } from "../rules/words";
import { listText, sentences } from "../text/format";
import { t } from "../text/messages";
import {
  awaitsMe,
  canAbort,
  cpuLevelOf,
  isHeld,
  isUrgent,
  nameAt,
  opponentOf,
  type Phase,
  phaseOf,
  sentShotOf,
} from "./gameFacts";
import type { Game, Games } from "./games";
import { newsOf, outcomeText, reasonText, timeOutText } from "./narration";

export interface Verdict {
  outcome: "won" | "lost" | "void";
  heading: string;
  reason: string;
}

export interface Situation {
  phase: Phase;
  /** What has just happened. */
  news: string;
  /** What to do now, or what the game is waiting for. */
  prompt: string;
  /** A word or two, for a list of games. */
  label: string;
  tone: "act" | "wait" | "trouble";
  /** When the running clock runs out, by this device's time, or why none is shown. */
  clock: number | "held" | null;
  /** The cells of a shot that is sent but not confirmed. */
  sentCells: readonly Cell[];
  may: Record<"place" | "fire" | "hint" | "abort" | "resign", boolean>;
  /** Null until the game has ended. */
  verdict: Verdict | null;
}

/** The phases in which a move is on its way. */
const SENT: readonly Phase[] = ["fleet-sent", "shot-sent", "quit-sent"];

/**
 * A pure function of the game, with its pending moves, and of the connection.
 *
 * @param marked how many cells the player has aimed at
 */
export function situationOf(game: Game, link: Link, marked = 0): Situation {
  const ending = endingOf(game.events);
  const sentCells = sentShotOf(game)?.cells ?? [];
  const phase = phaseOf(game);
  // A move made while the link is lost goes out when it is back. A paused tab may never be.
  const paused = link === "displaced" || link === "idle";
  const cutOff = !ending && (link === "lost" || paused);
  const due = awaitsMe(game) && !paused;
  const canAct = game.you !== null && !ending && !paused && phase !== "quit-sent";
  const prompt = ending
    ? outcomeText("status", game, ending)
    : cutOff && !due
      ? cutOffPrompt(phase, sentCells)
      : promptOf(game, phase, marked);
  return {
    phase,
    news: sentences([
      cutOff && t("status.noConnection"),
      phase === "placing" && isHeld(game) && heldText(game),
      newsOf(game),
      ending?.winner === null && timeOutText(game),
    ]),
    prompt,
    label: t(`phase.${SENT.includes(phase) ? "sent" : (LABELS[phase] ?? "other")}`),
    tone: cutOff && SENT.includes(phase) ? "trouble" : due ? "act" : "wait",
    clock: ending ? null : isHeld(game) ? "held" : game.deadline,
    sentCells: phase === "shot-sent" ? sentCells : [],
    may: {
      place: due && phase === "placing",
      fire: due && phase === "my-turn",
      hint:
        canAct && !cutOff && game.status === "playing" && !!cpuLevelOf(game) && !game.tournament,
      abort: canAct && canAbort(game),
      resign: canAct && !canAbort(game),
    },
    verdict: ending ? verdictOf(game, ending) : null,
  };
}

const LABELS: Partial<Record<Phase, "place" | "mine" | "theirs" | "held">> = {
  placing: "place",
  "my-turn": "mine",
  "their-turn": "theirs",
  "awaiting-fleet": "theirs",
  held: "held",
};

/** The warnings for the player's games whose clocks will not wait, the nearest deadline first. */
export function clockWarnings(games: Games): { game: string; name: string }[] {
  return Object.values(games)
    .filter(isUrgent)
    .sort((a, b) => (a.deadline ?? 0) - (b.deadline ?? 0))
    .map((game) => ({ game: game.game, name: nameText(opponentOf(game)) }));
}

/** Without a connection, nothing is known of what the other side is doing. */
function cutOffPrompt(phase: Phase, sentCells: readonly Cell[]): string {
  if (phase === "shot-sent") return t("status.unconfirmed.shot", { cells: listText(sentCells) });
  if (phase === "fleet-sent") return t("status.unconfirmed.fleet");
  return t(phase === "quit-sent" ? "status.unconfirmed.quit" : "status.unknown");
}

function promptOf(game: Game, phase: Phase, marked: number): string {
  const { next, you } = game;
  switch (phase) {
    case "table-open":
      return t("common.waitingForOpponent");
    case "placing":
      return t("placing.drag");
    case "fleet-sent":
    case "shot-sent":
    case "quit-sent":
      return t(`status.${phase}`);
    case "held":
      return heldText(game);
    case "awaiting-fleet":
      return you === null ? t("status.placing") : waitText(game, otherSeat(you), "place");
    case "my-turn":
      return aimText(game, marked);
    default:
      // No shot is due between the winning one and the ending.
      return next ? waitText(game, next.seat, "fire") : t("status.ceaseFire");
  }
}

function waitText(game: Game, seat: Seat, move: "place" | "fire"): string {
  const here = game.seats[seat].connected || game.seats[seat].player?.kind === "cpu";
  return t(`status.${here ? "here" : "away"}.${move}`, { name: nameAt(game, seat) });
}

function heldText(game: Game): string {
  if (game.you === null) return t("status.held.watching");
  const other = otherSeat(game.you);
  return game.seats[other].connected
    ? t("status.held.busy")
    : t("status.held.away", { name: nameAt(game, other) });
}

function aimText(game: Game, marked: number): string {
  const due = game.next?.shots ?? 1;
  if (marked === due) return t("status.loaded");
  if (due > 1) return t(marked ? "status.markMore" : "status.mark", { count: due - marked });
  const again = volleysOf(game.events).at(-1)?.seat === game.you;
  return t(again ? "status.fireAgain" : "status.yourTurn");
}

function verdictOf(game: Game, ending: Ended): Verdict {
  const { winner } = ending;
  return {
    outcome: winner === null ? "void" : game.you === null || winner === game.you ? "won" : "lost",
    heading: outcomeText("result", game, ending),
    reason: sentences([
      winner === null && timeOutText(game),
      winner === null && game.tournament && timeOutText(game)
        ? t("tournament.forfeit")
        : reasonText(ending, (seat) => nameAt(game, seat), game.you),
    ]),
  };
}
