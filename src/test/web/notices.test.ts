import { noticeWords } from "@app/notices/noticeWords";
import { type Abilities, obstacleTo } from "@app/notices/pushSupport";
import type { Notice } from "@app/protocol/values";
import type { Action } from "@app/state/actions";
import { markFor, NO_NOTICES, outOfSight, reduceNotices, type View } from "@app/state/notices";
import { describe, expect, it } from "vitest";
import { BOSUN } from "./fixtures";

function notice(kind: string, more: Partial<Notice> = {}): Notice {
  return { id: kind, kind, at: 0, read: false, game: "g", player: BOSUN, details: {}, ...more };
}

describe("the unread list", () => {
  const list = (...kinds: string[]): Action => ({
    type: "notices.state",
    unread: kinds.map((kind) => notice(kind)),
  });

  it("dates only what arrives after a connection's first list, and keeps that date", () => {
    const hello: Action = { type: "hello", player: BOSUN };
    const actions = [list("a"), list("b", "a"), list("b", "a"), hello, list("c", "b", "a")];
    const { unread } = actions.reduce(reduceNotices, NO_NOTICES);
    expect(unread.map(({ id, arrivedAt }) => [id, arrivedAt])).toEqual([
      ["c", null],
      ["b", 1],
      ["a", null],
    ]);
  });
});

describe("what the player's presence means for a notice", () => {
  const inGame: View = { game: "g", since: 10, chatInSight: false };
  const views = {
    away: null,
    elsewhere: { ...inGame, game: null },
    inGame,
    atChat: { ...inGame, chatInSight: true },
  };

  it.each([
    ["game-ended", 20, "away", null],
    ["game-ended", 20, "elsewhere", "silenced"],
    ["game-ended", 20, "inGame", "removed"],
    ["game-ended", 5, "inGame", "read"],
    ["game-ended", null, "inGame", "read"],
    ["your-turn", 20, "inGame", "removed"],
    ["deadline-near", 20, "elsewhere", null],
    ["deadline-near", 20, "inGame", "removed"],
    ["chat", 20, "inGame", "silenced"],
    ["chat", 20, "atChat", "removed"],
    ["chat", null, "atChat", "read"],
    ["rematch", 20, "inGame", "read"],
    ["from-a-later-release", 20, "atChat", "silenced"],
  ] as const)(
    "%s that arrived at %s, with the player %s, is %s",
    (kind, arrivedAt, where, mark) => {
      const unread = { ...notice(kind), arrivedAt };
      expect(markFor(unread, views[where])).toBe(mark);
      expect(outOfSight([unread], views[where])).toHaveLength(
        mark === "read" || mark === "removed" ? 0 : 1,
      );
    },
  );

  it("takes a notice without a game for none that is on the screen", () => {
    const unread = { ...notice("your-turn", { game: null }), arrivedAt: 20 };
    expect(markFor(unread, views.elsewhere)).toBe("silenced");
  });
});

describe("a notice's words", () => {
  it.each([
    [{ result: "won", reason: "resigned" }, "You won against bosun.", "bosun resigned."],
    [{ result: "lost", reason: "sunk" }, "You lost to bosun.", "Your fleet was sunk."],
    [
      { result: "lost", reason: "timeout", yourTimeRanOut: true },
      "You lost to bosun.",
      "Your time ran out.",
    ],
    [
      { result: "none", reason: "aborted", theirTimeRanOut: true },
      "Your game with bosun ended with no winner.",
      "bosun ran out of time.",
    ],
    [
      { result: "lost", reason: "sunk", level: "admiral" },
      "You lost to CPU Admiral.",
      "Your fleet was sunk.",
    ],
  ])("tell how a game ended: %j", (details, headline, detail) => {
    expect(noticeWords(notice("game-ended", { details }))).toEqual({
      headline,
      detail,
      page: "/game/g",
    });
  });

  it("give a challenge's terms, and lead to where it can be answered", () => {
    const details = { ruleset: "salvo", rated: false, turnSeconds: 86_400 };
    const words = noticeWords(notice("challenge", { game: null, details }));
    expect(words.detail).toMatch(/^Salvo · 1 day.* · Casual$/);
    expect(words.page).toBe("/lobby");
  });

  it.each<[string, Notice["details"], string, string]>([
    ["muted", { minutes: 10, reason: "Spam" }, "muted you in chat", "10 min · Reason: Spam"],
    ["banned", { bot: true, reason: "Spam" }, `your bot ${BOSUN.name}`, "Reason: Spam"],
    ["renamed", { before: "A", after: "B", reason: "Rude" }, "from A to B", "Reason: Rude"],
    ["role-set", { role: "admin" }, "now an admin", ""],
    ["games-annulled", { count: 1, reason: "Staged" }, "annulled your", "1 game · Reason: Staged"],
    [
      "rating-corrected",
      { ruleset: "salvo", count: 2, before: 1400, after: 1510 },
      "Your rating is corrected",
      "Salvo · 2 games annulled · From 1400 to 1510",
    ],
    [
      "rating-corrected",
      { ruleset: "salvo", count: 1, before: 1400, bot: true },
      "of your bot",
      "Salvo · 1 game annulled · No rated game is left",
    ],
  ])("tell what staff did: %s", (kind, details, headline, detail) => {
    const words = noticeWords(notice(kind, { game: null, details }));
    expect(words.headline).toContain(headline);
    expect(words.detail.replace(/\s/g, " ")).toBe(detail);
  });

  it("do not fail on a kind from a later release", () => {
    expect(noticeWords(notice("novel")).headline).toBe("You have a new notice.");
  });
});

describe("why push cannot work", () => {
  const able: Abilities = { secure: true, hasPush: true, appleTab: false, permission: "default" };

  it.each<[Partial<Abilities>, string | null]>([
    [{}, null],
    [{ secure: false, hasPush: false, appleTab: true }, "insecure"],
    [{ hasPush: false, permission: null, appleTab: true }, "notInstalled"],
    [{ hasPush: false }, "unsupported"],
    [{ permission: "denied" }, "denied"],
  ])("%j: %s", (lack, obstacle) => expect(obstacleTo({ ...able, ...lack })).toBe(obstacle));
});
