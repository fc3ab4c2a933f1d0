/** Messages with elements inside: a link, a player's name, emphasis. */
import {
  cloneElement,
  createElement,
  Fragment,
  isValidElement,
  type ReactElement,
  type ReactNode,
} from "react";
import type { Args, Key, Params, Tags, Value } from "./catalogue";
import { PLACEHOLDER, templateOf, valueText } from "./messages";

const TAG = /<(\w+)>(.*?)<\/\1>/g;

/** These stand for the HTML elements of the same name, so they need no parameter. */
type HtmlTag = "strong" | "kbd" | "code" | "bdi";

type RichValue = Value | ReactElement;
type RichParams<K extends Key> = Params<K, RichValue> &
  Record<Exclude<Tags<K>, HtmlTag>, ReactElement>;

/**
 * A placeholder may be filled with an element. A tag's parameter is an empty element, which gets
 * the tag's text as its content. Different tags may nest. Values are never read as markup.
 */
export function rich<K extends Key>(key: K, ...args: Args<RichParams<K>>): ReactNode;
export function rich(key: Key, params: Readonly<Record<string, RichValue>> = {}): ReactNode {
  const filled = (text: string) =>
    replaceWithNodes(text, PLACEHOLDER, ([placeholder, name = "", form]) => {
      const value = params[name] ?? placeholder;
      return isValidElement(value) ? value : valueText(value as Value, form);
    });
  const tagged = (text: string): ReactNode[] =>
    replaceWithNodes(
      text,
      TAG,
      ([, tag = "", content = ""]) => {
        const given = params[tag];
        const element = isValidElement(given) ? given : createElement(tag);
        return cloneElement(element, undefined, ...tagged(content));
      },
      filled,
    );
  // Spread, so that React asks for no keys.
  return createElement(Fragment, null, ...tagged(templateOf(key, params)));
}

function replaceWithNodes(
  text: string,
  pattern: RegExp,
  forMatch: (match: RegExpExecArray) => ReactNode,
  forRest: (text: string) => ReactNode[] = (rest) => [rest],
): ReactNode[] {
  const nodes: ReactNode[] = [];
  let done = 0;
  for (const match of text.matchAll(pattern)) {
    nodes.push(...forRest(text.slice(done, match.index)), forMatch(match));
    done = match.index + match[0].length;
  }
  return [...nodes, ...forRest(text.slice(done))].filter((node) => node !== "");
}
