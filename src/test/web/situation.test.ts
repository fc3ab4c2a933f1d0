import type { Link } from "@app/protocol/socket";
import type { GameEvent, Seat } from "@app/protocol/values";
import type { Action } from "@app/state/actions";
import type { Phase } from "@app/state/gameFacts";
import type { Move } from "@app/state/games";
import { clockWarnings, situationOf } from "@app/state/situation";
import { describe, expect, it } from "vitest";
import {
  ANCHOR,
  BOSUN,
  ended,
  eventFrame,
  FLEET,
  fired,
  GAME,
  gameAfter,
  shot,
  snapshot,
  stateAfter,
} from "./fixtures";

type Change = NonNullable<Parameters<typeof snapshot>[0]>;

const CPU: GameEvent = { kind: "seated", at: 0, seat: 1, player: BOSUN, level: "line" };
const BOTH_FIRED = [fired(0, shot("A1")), fired(1, shot("A1"))];
const TURN = 3;

function seats(host: boolean, visitor: boolean, connected = true): Change["seats"] {
  return [
    { player: ANCHOR, ready: host, connected },
    { player: BOSUN, ready: visitor, connected },
  ];
}

function turnOf(seat: Seat, events: GameEvent[]): Change {
  return {
    status: "playing",
    seats: seats(true, true),
    next: { seat, turn: TURN, shots: 1 },
    events,
  };
}

function over(ending: GameEvent, change: Change = {}): Change {
  return { status: "ended", remainingMs: null, events: [ending], ...change };
}

const EMPTY_TABLE: Change = {
  remainingMs: null,
  seats: [
    { player: ANCHOR, ready: false, connected: true },
    { player: null, ready: false, connected: false },
  ],
};

/** Every stage of a game, with its phase for the host, the visitor and a spectator. */
const STAGES = {
  table: [{ ...EMPTY_TABLE, status: "waiting" }, "table-open", "table-open", "table-open"],
  closed: [
    over(ended(null, "aborted"), EMPTY_TABLE),
    "table-closed",
    "table-closed",
    "table-closed",
  ],
  unplaced: [{}, "placing", "placing", "awaiting-fleet"],
  halfPlaced: [{ seats: seats(true, false) }, "awaiting-fleet", "placing", "awaiting-fleet"],
  noClock: [{ turnSeconds: null, remainingMs: null }, "placing", "placing", "awaiting-fleet"],
  held: [{ remainingMs: null }, "placing", "placing", "held"],
  heldHalfPlaced: [{ remainingMs: null, seats: seats(false, true) }, "placing", "held", "held"],
  firstShot: [turnOf(0, []), "my-turn", "their-turn", "their-turn"],
  laterShot: [turnOf(1, BOTH_FIRED), "their-turn", "my-turn", "their-turn"],
  cpuGame: [turnOf(0, [CPU, ...BOTH_FIRED]), "my-turn", "their-turn", "their-turn"],
  lastShot: [{ ...turnOf(0, BOTH_FIRED), next: null }, "their-turn", "their-turn", "their-turn"],
  sunk: [over(ended(0, "sunk")), "ended", "ended", "ended"],
  resigned: [over(ended(1, "resigned")), "ended", "ended", "ended"],
  aborted: [over(ended(null, "aborted")), "ended", "ended", "ended"],
  lostOnTime: [over(ended(1, "timeout")), "timed-out", "timed-out", "timed-out"],
  noShow: [over(ended(null, "aborted"), { timedOut: [0] }), "timed-out", "timed-out", "timed-out"],
} satisfies Record<string, [Change, Phase, Phase, Phase]>;

const MOVES = {
  fleet: { type: "game.place", ships: FLEET },
  shot: { type: "game.fire", turn: TURN, cells: ["B7"] },
  earlierShot: { type: "game.fire", turn: TURN - 1, cells: ["C1"] },
  resign: { type: "game.resign" },
  abort: { type: "game.abort" },
} satisfies Record<string, Move>;

type MoveName = keyof typeof MOVES;

const LINKS: Link[] = ["online", "connecting", "lost", "displaced", "idle"];
const EVERY_SET_OF_MOVES = (Object.keys(MOVES) as MoveName[]).reduce<MoveName[][]>(
  (sets, move) => sets.flatMap((set) => [set, [...set, move]]),
  [[]],
);
const OVER: Phase[] = ["table-closed", "timed-out", "ended"];

function sending(move: Move): Action {
  return { type: "move.sent", game: GAME, move };
}

function expectedPhase(plain: Phase, sent: MoveName[]): Phase {
  if (plain === "table-open" || OVER.includes(plain)) return plain;
  if (sent.includes("resign") || sent.includes("abort")) return "quit-sent";
  if (plain === "placing" && sent.includes("fleet")) return "fleet-sent";
  return plain === "my-turn" && sent.includes("shot") ? "shot-sent" : plain;
}

function* everyCase([change, ...phases]: [Change, Phase, Phase, Phase]) {
  for (const you of [0, 1, null] as const)
    for (const connected of [true, false])
      for (const sent of you === null ? [[]] : EVERY_SET_OF_MOVES) {
        const state = snapshot({ ...change, you });
        const [host, visitor] = state.seats;
        const game = gameAfter(
          {
            ...state,
            seats: [
              { ...host, connected },
              { ...visitor, connected },
            ],
          },
          ...sent.map((name) => sending(MOVES[name])),
        );
        const expected = expectedPhase(phases[you ?? 2], sent);
        for (const link of LINKS)
          for (const marked of [0, 1]) yield { game, link, marked, connected, sent, expected };
      }
}

/** What must hold in every situation. It gives the names of the rules that this one breaks. */
function brokenRules(each: ReturnType<typeof everyCase> extends Iterable<infer C> ? C : never) {
  const { game, link, marked, connected, expected } = each;
  const { phase, news, prompt, label, tone, clock, sentCells, may, verdict } = situationOf(
    game,
    link,
    marked,
  );
  const said = `${news} ${prompt}`;
  const live = link === "online" || link === "connecting";
  const canSend = live || link === "lost";
  const finished = OVER.includes(phase);
  const mayQuit = game.you !== null && !finished && canSend && phase !== "quit-sent";
  const rules = {
    "has the expected phase": phase === expected,
    "has whole texts": !!prompt && !!label && !/[{}]|undefined/.test(said + label),
    "allows a shot only when one is due": may.fire === (phase === "my-turn" && canSend),
    "allows a fleet only when one is due": may.place === (phase === "placing" && canSend),
    "calls for action only if it allows one": (tone === "act") === (may.fire || may.place),
    "asks for a shot only if it allows one":
      /Your turn|Fire when|Fire again/.test(said) === may.fire,
    "offers one way out": Number(may.abort) + Number(may.resign) === Number(mayQuit),
    "offers hints only against the CPU":
      !may.hint || (mayQuit && live && game.events.includes(CPU)),
    "shows a shot only until it lands": sentCells.join() === (phase === "shot-sent" ? "B7" : ""),
    "admits to a lost link": said.includes("No connection") === (!live && !finished),
    "warns of a move that is stuck": (tone === "trouble") === (!live && phase.endsWith("-sent")),
    "sees nobody act who is out of reach":
      (live && connected) || !/ is (aiming|placing)/.test(said),
    "explains a held clock":
      said.includes("The clock waits") ===
      (clock === "held" && (phase === "placing" || (phase === "held" && live))),
    "shows a time only while it runs": (typeof clock === "number") === (game.deadline !== null),
    "has a verdict only at the end": !!verdict === finished,
    "says whose time ran out": /time/.test(verdict?.reason ?? "") === (phase === "timed-out"),
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : rule));
}

function said(change: Change, link: Link = "online", ...actions: Action[]): string {
  const { news, prompt } = situationOf(gameAfter(snapshot(change), ...actions), link);
  return `${news} ${prompt}`.trim();
}

describe("a game's situation", () => {
  it.each(Object.entries(STAGES))("is sound for every viewer, link and move at %s", (_, stage) => {
    const cases = [...everyCase(stage)];
    const faults = cases.flatMap((each) =>
      brokenRules(each).map((rule) => `${rule}: seat ${each.game.you}, ${each.link}, ${each.sent}`),
    );
    expect(cases).toHaveLength(1300);
    expect(faults.slice(0, 5)).toEqual([]);
  });

  it("says that a shot is unconfirmed, and allows it again if it is refused", () => {
    const [myTurn] = STAGES.firstShot;
    const sent = sending(MOVES.shot);
    expect(said(myTurn, "online", sent)).toBe("Sending your shot…");
    expect(said(myTurn, "lost", sent, snapshot(myTurn))).toBe(
      "No connection. Your shot at B7 will be sent when the connection is back.",
    );
    const refused: Action = { type: "move.answered", game: GAME, move: MOVES.shot };
    expect(said(myTurn, "online", sent, refused)).toBe("Your turn.");
  });

  it("says what a held clock waits for", () => {
    const held: Change = { you: 1, remainingMs: null, seats: seats(false, true, false) };
    const hostIsBack: Action = { type: "game.presence", game: GAME, seat: 0, connected: true };
    const started: Action = { type: "game.clock", game: GAME, remainingMs: 90_000 };
    expect(said(held)).toBe("anchor is away. The clock waits until you are both here.");
    expect(said(held, "online", hostIsBack)).toContain("another live game");
    expect(said(held, "online", hostIsBack, started)).toBe("anchor is placing their fleet.");
  });

  it.each<[Seat[], boolean, string]>([
    [[0], false, "Your time ran out before you had placed your fleet."],
    [[0], true, "Your time ran out before you had fired."],
    [[1], false, "bosun ran out of time before placing a fleet."],
    [[1], true, "bosun ran out of time before firing."],
    [[0, 1], false, "Time ran out before either fleet was placed."],
  ])("names the late seats %j, placed: %s", (timedOut, placed, words) => {
    const ending = { ...eventFrame(3, ended(null, "aborted")), timedOut };
    expect(said({ seats: seats(placed, placed) }, "online", ending)).toBe(`${words} Game aborted.`);
  });
});

describe("the warning of a running clock", () => {
  it("is for quick clocks that run, also against the CPU, the nearest first", () => {
    const { games } = stateAfter(
      snapshot({ game: "person" }),
      snapshot({ game: "cpu", events: [CPU], remainingMs: 5000 }),
      snapshot({ game: "untimed", events: [CPU], turnSeconds: null, remainingMs: null }),
      snapshot({ game: "held", remainingMs: null }),
      snapshot({ game: "slow", turnSeconds: 3600 }),
      snapshot({ game: "watched", you: null }),
    );
    expect(clockWarnings(games).map(({ game }) => game)).toEqual(["cpu", "person"]);
  });
});
