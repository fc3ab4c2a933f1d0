import type { ChatMessage, LobbyPlayer, Player } from "@app/protocol/values";
import type { Action } from "@app/state/actions";
import { byUrgency } from "@app/state/challenges";
import { describe, expect, it } from "vitest";
import { ANCHOR, BOSUN, HELLO, NOW, stateAfter, TERMS } from "./fixtures";

const entry = (player: Player, playing = false): LobbyPlayer => ({
  ...player,
  rating: null,
  provisional: true,
  playing,
});

describe("the lobby", () => {
  const lists = { online: 2, tables: [], games: [] };
  const first: Action = { type: "lobby.state", ...lists, players: [entry(ANCHOR), entry(BOSUN)] };
  const update = (players: LobbyPlayer[], gone: string[]): Action => ({
    type: "lobby.update",
    ...lists,
    players,
    removed: { players: gone, tables: [], games: [] },
  });

  it("replaces a changed entry in its place", () => {
    expect(stateAfter(first, update([entry(ANCHOR, true)], [])).lobby?.players).toEqual([
      entry(ANCHOR, true),
      entry(BOSUN),
    ]);
  });

  it("removes entries, including ones it never had", () => {
    expect(stateAfter(first, update([], ["1", "9"])).lobby?.players).toEqual([entry(BOSUN)]);
  });

  it("ignores an update that comes before its state", () => {
    expect(stateAfter(update([entry(ANCHOR)], [])).lobby).toBeNull();
  });
});

describe("the inbox", () => {
  const offer: Action = {
    type: "challenge.offered",
    ...TERMS,
    challenge: "c",
    from: BOSUN,
    to: ANCHOR,
    remainingMs: 60,
  };
  const ticket: Action = {
    type: "queue.state",
    ...TERMS,
    waitedMs: 4000,
    others: 1,
    level: "line",
  };

  it("holds a challenge once, until it closes", () => {
    expect(stateAfter(offer, offer).inbox.challenges).toMatchObject([
      { incoming: true, from: BOSUN },
    ]);
    expect(
      stateAfter(offer, { type: "challenge.closed", challenge: "c", reason: "expired" }).inbox
        .challenges,
    ).toEqual([]);
  });

  it("puts first the challenge to me that expires first, and shows only that in a game", () => {
    const { challenges } = stateAfter(
      { ...offer, challenge: "week", remainingMs: 604_800_000 },
      { ...offer, challenge: "sent", type: "challenge.sent", remainingMs: 1000 },
      { ...offer, challenge: "minutes", remainingMs: 120_000 },
    ).inbox;
    const shown = (inGame: boolean) => byUrgency(challenges, inGame).map((each) => each.challenge);
    expect(shown(false)).toEqual(["minutes", "week", "sent"]);
    expect(shown(true)).toEqual(["minutes"]);
  });

  it("holds a rematch offer for a game that it does not know yet, until it closes", () => {
    const offered: Action = { type: "rematch.offered", game: "g", seat: 1, remainingMs: 60_000 };
    const declined: Action = {
      type: "rematch.closed",
      game: "g",
      reason: "declined",
      nextGame: null,
    };
    expect(stateAfter(offered).inbox.rematches).toEqual({ g: { offeredBy: 1 } });
    expect(stateAfter(offered, declined).inbox.rematches).toEqual({ g: { closedAs: "declined" } });
  });

  it("dates a ticket from the server's wait, and drops it on leaving", () => {
    expect(stateAfter(ticket).inbox.ticket?.since).toBe(NOW - 4000);
    expect(stateAfter(ticket, { type: "queue.left", reason: "paired" }).inbox.ticket).toBeNull();
  });

  it("forgets offers and the ticket on a new connection, which repeats those that stand", () => {
    expect(stateAfter(offer, ticket, HELLO).inbox).toEqual({
      challenges: [],
      ticket: null,
      rematches: {},
    });
  });
});

describe("chat", () => {
  const message = (id: number, from = BOSUN, game: string | null = null): ChatMessage => ({
    id: String(id),
    game,
    channel: "lobby",
    from,
    text: "ahoy",
    at: id,
  });
  const said = (line: ChatMessage): Action => ({ type: "chat.message", ...line });
  const ids = (...actions: Action[]) => stateAfter(...actions).chats.lobby?.map(({ id }) => id);

  it("shows a message once and in order when it also comes with the history", () => {
    expect(
      ids(said(message(2)), {
        type: "chat.history",
        game: null,
        messages: [message(1), message(2)],
      }),
    ).toEqual(["1", "2"]);
  });

  it("drops one removed message, or all that its sender wrote until then", () => {
    const lines = [1, 2, 3].map((number) => said(message(number, BOSUN)));
    const removal = {
      type: "chat.removed",
      game: null,
      player: BOSUN.id,
      at: message(2).at,
    } as const;
    expect(ids(...lines, { ...removal, message: "2" })).toEqual(["1", "3"]);
    expect(ids(...lines, { ...removal, message: null })).toEqual(["3"]);
    expect(ids(...lines, { ...removal, player: "other", message: null })).toEqual(["1", "2", "3"]);
  });

  it("drops a message that was removed while the chat was not followed", () => {
    expect(
      ids(
        said(message(1)),
        said(message(2)),
        { type: "chat.joining", game: null },
        said(message(3)),
        { type: "chat.history", game: null, messages: [message(1)] },
      ),
    ).toEqual(["1", "3"]);
  });

  it("keeps a game's messages out of the lobby", () => {
    expect(ids(said(message(1)), said(message(2, BOSUN, "g")))).toEqual(["1"]);
  });

  it("removes what a blocked player has said", () => {
    expect(
      ids(said(message(1)), said(message(2, ANCHOR)), { type: "chat.blocked", player: BOSUN }),
    ).toEqual(["2"]);
  });

  it("forgets the oldest messages of a long evening", () => {
    const kept = ids(...Array.from({ length: 250 }, (_, id) => said(message(id))));
    expect([kept?.length, kept?.[0]]).toEqual([200, "50"]);
  });
});

describe("the session", () => {
  it("counts each connection", () => {
    const up: Action = { type: "link.changed", link: "online" };
    expect(stateAfter(up, { type: "link.changed", link: "lost" }, up).session.epoch).toBe(2);
  });
});
