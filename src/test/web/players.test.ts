import type { Player } from "@app/protocol/values";
import type { Action } from "@app/state/actions";
import { playersIn, withCurrent } from "@app/state/players";
import { describe, expect, it } from "vitest";
import { ANCHOR, BOSUN, GAME, snapshot, stateAfter, TERMS } from "./fixtures";

const RENAMED: Player = { ...BOSUN, name: "purser" };
const NEWS: Action = { type: "players.state", players: [RENAMED] };
const CPU: Player = { id: "3", name: "CPU Line", kind: "cpu" };

function said(id: string, from: Player): Action {
  return { type: "chat.message", id, game: null, channel: "lobby", from, text: "Ahoy", at: 0 };
}

describe("a rename", () => {
  it("reaches games, chat lines and challenges", () => {
    const { games, chats, inbox } = stateAfter(
      snapshot(),
      said("a", BOSUN),
      {
        type: "challenge.offered",
        challenge: "c",
        from: BOSUN,
        to: ANCHOR,
        remainingMs: 1,
        ...TERMS,
      },
      NEWS,
    );
    expect(games[GAME]?.seats[1].player).toEqual(RENAMED);
    expect(chats.lobby?.[0]?.from).toEqual(RENAMED);
    expect(inbox.challenges[0]?.from).toEqual(RENAMED);
  });

  it("is not undone by a game's state, which has the names from its start", () => {
    const { games } = stateAfter(NEWS, snapshot());
    expect(JSON.stringify(games)).not.toContain(BOSUN.name);
  });

  it("of my own shows in my games", () => {
    const { games } = stateAfter(snapshot(), {
      type: "player.updated",
      player: { ...ANCHOR, name: "kedge" },
    });
    expect(games[GAME]?.seats[0].player?.name).toBe("kedge");
  });

  it("that is answered after the login has changed does not change it back", () => {
    expect(stateAfter({ type: "player.updated", player: RENAMED }).session.player).toEqual(ANCHOR);
  });

  it("keeps a row's other fields, and leaves other rows as they are", () => {
    const rows = [{ ...BOSUN, rating: 1600 }, { player: ANCHOR }];
    const current = withCurrent(rows, new Map([[BOSUN.id, RENAMED]]));
    expect(current[0]).toEqual({ ...RENAMED, rating: 1600 });
    expect(current[1]).toBe(rows[1]);
    expect(withCurrent(rows, new Map([[BOSUN.id, BOSUN]]))).toBe(rows);
  });
});

describe("a deletion", () => {
  it("removes that player's messages", () => {
    const { chats } = stateAfter(said("a", BOSUN), said("b", ANCHOR), {
      type: "players.state",
      players: [{ ...BOSUN, name: "Anonymous" }],
    });
    expect(chats.lobby?.map((line) => line.id)).toEqual(["b"]);
  });
});

describe("the players on a page", () => {
  it("are found at any depth, without the CPU", () => {
    expect(playersIn({ a: [{ b: ANCHOR }, null, CPU], c: { d: BOSUN } })).toEqual([ANCHOR, BOSUN]);
  });

  it("are forgotten once no longer shown", () => {
    const { players } = stateAfter(NEWS, { type: "players.kept", ids: new Set([ANCHOR.id]) });
    expect([...players.keys()]).toEqual([ANCHOR.id]);
  });
});
