import { invitedPage } from "@app/table/pasted";
import { describe, expect, it } from "vitest";
import { GAME } from "./fixtures";

const LINK = `https://play.example/game/${GAME}`;

describe("a pasted invitation", () => {
  it.each([
    LINK,
    `${LINK}?utm_source=x&next=/a/b`,
    `${LINK}.`,
    `${LINK}/#top`,
    `<${LINK}>`,
    `[play](${LINK})`,
    `Join me: ${LINK}, before dinner!`,
    `\u200e${LINK}\u200b。`,
    `play.example/match/${GAME}?shot=3`,
    `https://play.example/ga\nme/${GAME}`,
    `https://out.example/l.php?u=${encodeURIComponent(LINK)}&h=AT2x`,
    `https://out.example/?url=${encodeURIComponent(encodeURIComponent(LINK))}`,
    ` ${GAME}. `,
  ])("leads to the game of %j", (text) => expect(invitedPage(text)).toBe(`/game/${GAME}`));

  it.each([
    "ABC234",
    " abc-234. ",
    "a b c 2 3 4",
    "“ABC–234”",
    "*ABC234*",
    "ＡＢＣ２３４",
    "Code: ABC234",
    "the code is abc234, thanks",
    "Thanks, use ABC 234!",
    "https://play.example/join/abc234?utm_source=x",
    "see play.example/join/ABC%32%334.",
  ])("finds the code in %j", (text) => expect(invitedPage(text)).toBe("/join/ABC234"));

  it("leaves a mistyped code for the server to refuse by name", () => {
    expect(invitedPage("ABC10O")).toBe("/join/ABC10O");
  });

  it.each(["", "..", "%", "ABC23", "thanks a lot", "https://play.example/", `${LINK}x`])(
    "finds nothing in %j",
    (text) => expect(invitedPage(text)).toBeNull(),
  );
});
