/**
 * The pseudo-locale, for a browser whose language is en-XA. It has no letter from A to Z, and Intl
 * writes Greek for it, so any plain letter on the screen has bypassed the catalogue.
 */
import type { Catalogue, Message } from "../catalogue";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** Placeholders and tags match first, and stay as they are. */
function accent(text: string): string {
  return text.replace(/\{.*?\}|<.*?>|([a-z])/gi, (whole, letter?: string) =>
    letter ? ACCENTED.charAt(PLAIN.indexOf(letter)) : whole,
  );
}

function mapValues<T extends object, V>(object: T, change: (value: V) => V): T {
  return Object.fromEntries(Object.entries(object).map(([key, each]) => [key, change(each)])) as T;
}

export default function pseudoLocale(english: Catalogue): Catalogue {
  const accented = mapValues(english, (message: Message) =>
    typeof message === "string" ? accent(message) : mapValues(message, accent),
  );
  return { ...accented, locale: "el" };
}
