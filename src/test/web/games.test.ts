import type { GameEvent } from "@app/protocol/values";
import type { Action } from "@app/state/actions";
import { callsOn } from "@app/state/calls";
import { canAbort, isLive, myOpenGames, runningScore } from "@app/state/gameFacts";
import { describe, expect, it } from "vitest";
import {
  BOSUN,
  ended,
  eventFrame,
  FLEET,
  fired,
  GAME,
  gameAfter,
  HELLO,
  NOW,
  shot,
  snapshot,
  stateAfter,
} from "./fixtures";

const placed = (seat: 0 | 1): GameEvent => ({ kind: "placed", at: 0, seat, commitment: "c" });
const MY_TURN = { seat: 0, turn: 1, shots: 1 } as const;

describe("a game", () => {
  it("starts playing when the second fleet is placed, with the clock on this device's time", () => {
    const game = gameAfter(snapshot(), eventFrame(3, placed(1)), eventFrame(4, placed(0), MY_TURN));
    expect(game).toMatchObject({
      status: "playing",
      version: 4,
      next: MY_TURN,
      deadline: NOW + 30_000,
    });
    expect(game.seats.map((seat) => seat.ready)).toEqual([true, true]);
  });

  it("takes the fleet that was sent as its own only once the server has placed it", () => {
    const sent: Action = {
      type: "move.sent",
      game: GAME,
      move: { type: "game.place", ships: FLEET },
    };
    expect(gameAfter(snapshot(), sent, eventFrame(3, placed(1))).fleet).toBeNull();
    expect(gameAfter(snapshot(), sent, snapshot(), eventFrame(3, placed(0))).fleet).toEqual(FLEET);
  });

  it("ignores an event that it already has", () => {
    const frame = eventFrame(3, placed(1));
    expect(gameAfter(snapshot(), frame, frame).events).toHaveLength(3);
  });

  it("goes stale at a gap, until a fresh state comes", () => {
    const gap = eventFrame(5, placed(1));
    expect(gameAfter(snapshot(), gap)).toMatchObject({ stale: true, version: 2 });
    expect(gameAfter(snapshot(), gap, snapshot()).stale).toBe(false);
  });

  it("goes stale on a new connection unless it has ended", () => {
    expect(gameAfter(snapshot(), HELLO).stale).toBe(true);
    expect(gameAfter(snapshot({ status: "ended" }), HELLO).stale).toBe(false);
  });

  it("counts an event of an unknown kind, and skips an unknown frame", () => {
    const novel = eventFrame(3, { kind: "surrendered" } as unknown as GameEvent);
    const stranger = { type: "game.weather", game: GAME } as unknown as Action;
    expect(gameAfter(snapshot(), novel, stranger)).toMatchObject({ version: 3, status: "placing" });
  });

  it("follows presence, the clock and the spectators", () => {
    const game = gameAfter(
      snapshot(),
      { type: "game.presence", game: GAME, seat: 1, connected: false },
      { type: "game.clock", game: GAME, remainingMs: 5 },
      { type: "game.spectators", game: GAME, count: 3 },
    );
    expect(game.seats.map((seat) => seat.connected)).toEqual([true, false]);
    expect(game).toMatchObject({ deadline: NOW + 5, spectators: 3 });
  });

  it("is assisted after a hint", () => {
    expect(
      gameAfter(snapshot(), eventFrame(3, { kind: "hinted", at: 0, seat: 0, hint: "peek" }))
        .assisted,
    ).toBe(true);
  });

  it("adds its own result to the rematch score", () => {
    const game = gameAfter(snapshot({ score: [2, 1] }), eventFrame(3, ended(1, "resigned")));
    expect(game.status).toBe("ended");
    expect(runningScore(game)).toEqual([2, 2]);
  });

  it("can be aborted until both have fired", () => {
    const first = eventFrame(3, fired(0, shot("A1")));
    expect(canAbort(gameAfter(snapshot(), first))).toBe(true);
    expect(canAbort(gameAfter(snapshot(), first, eventFrame(4, fired(1, shot("A1")))))).toBe(false);
  });

  it("is live up to five minutes a turn", () => {
    expect(isLive(gameAfter(snapshot({ turnSeconds: 300 })))).toBe(true);
    expect(isLive(gameAfter(snapshot({ turnSeconds: 301 })))).toBe(false);
  });

  it("is dropped when another player takes over the browser", () => {
    expect(stateAfter(snapshot(), { type: "session.known", player: BOSUN }).games).toEqual({});
  });
});

describe("the player's games", () => {
  const { games, inbox } = stateAfter(
    snapshot({ game: "theirs", status: "playing", next: { ...MY_TURN, seat: 1 } }),
    snapshot({ game: "watched", you: null }),
    snapshot({ game: "over", status: "ended" }),
    snapshot({ game: "mine", status: "playing", next: MY_TURN }),
  );

  it("are listed with those that wait for a move first", () => {
    expect(myOpenGames(games).map((game) => game.game)).toEqual(["mine", "theirs"]);
  });

  it("call for attention only when it is the player's turn", () => {
    expect(callsOn(games, inbox, "/")).toMatchObject([
      { headline: "Your turn", page: "/game/mine" },
    ]);
  });
});
