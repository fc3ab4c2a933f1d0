/** Finds an invitation in what people paste, after chat apps and their own habits have been at it. */
import { path } from "../protocol/http";

const GAME_ID = "[A-Za-z][A-Za-z0-9]{9}";
const GAME_LINK = new RegExp(`/(?:game|match)/(${GAME_ID})(?![A-Za-z0-9])`);
const BARE_ID = new RegExp(`^${GAME_ID}$`);
/** The alphabet of codes lacks 0, O, 1, I and L. */
const CODE = /^[A-HJKMNP-Z2-9]{6}$/i;

/** The page that the text invites to, or null if it has nothing like a link or a code. */
export function invitedPage(pasted: string): string | null {
  const text = plain(pasted);
  // A mail program may have broken the link across lines.
  const game = (GAME_LINK.exec(text) ?? GAME_LINK.exec(text.replace(/\s/g, "")))?.[1];
  if (game) return path`/game/${game}`;
  const rest = /\/join\/([^?#&\s]*)/i.exec(text)?.[1] ?? text;
  const bare = rest.replace(/[^\p{L}\d]/gu, "");
  const code = bare.length === 6 ? bare : codeAmong(rest);
  if (code) return path`/join/${code.toUpperCase()}`;
  return BARE_ID.test(bare) && !/\s/.test(rest.trim()) ? path`/game/${bare}` : null;
}

/** Without wide letters, unseen characters, or the escapes of a link inside another site's link. */
function plain(text: string): string {
  return text
    .replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
}

/** A word can look like a code, so one in capitals goes first, and otherwise it needs a digit. */
function codeAmong(sentence: string): string | undefined {
  const words = sentence.replace(/\S+:\/\/\S*/g, "").split(/[^\p{L}\d]+/u);
  const halves = words.map((word, index) =>
    word.length === 3 ? word + (words[index + 1] ?? "") : "",
  );
  const candidates = [...words, ...halves].filter((each) => CODE.test(each));
  return (
    candidates.find((each) => each === each.toUpperCase()) ??
    candidates.find((each) => /\d/.test(each))
  );
}
