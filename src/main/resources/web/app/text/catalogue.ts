/** The shape of a catalogue, and the types that the compiler derives from the English one. */
import type { en } from "./en";

export type Key = keyof typeof en;

/** A text, or its forms: plural forms that `count` picks from, or a noun's grammatical cases. */
export type Message = string | { readonly other: string; readonly [form: string]: string };

export type Catalogue = Readonly<Record<Key, Message>>;

/** The default export of a file in `translations`. The pseudo-locale is made from English. */
export type Translation = Catalogue | ((english: Catalogue) => Catalogue);

/** A noun from the catalogue, such as a ship, that the sentence around it may inflect. */
export interface Term {
  term: Key;
  /** For a message with plural forms, such as "2 boats". */
  count?: number;
}

/** What fills a placeholder. Several terms become a list with "and". */
export type Value = string | number | Term | readonly Term[];

type Texts<M> = M extends string ? M : M[keyof M];
type NamesIn<S> = S extends `${string}{${infer Placeholder}}${infer Rest}`
  ? (Placeholder extends `${infer Name}:${string}` ? Name : Placeholder) | NamesIn<Rest>
  : never;
type TagsIn<S> = S extends `${string}</${infer Tag}>${infer Rest}` ? Tag | TagsIn<Rest> : never;

export type Tags<K extends Key> = TagsIn<Texts<(typeof en)[K]>>;

export type Params<K extends Key, V = Value> = {
  [Name in NamesIn<Texts<(typeof en)[K]>>]: Name extends "count" ? number : V;
};

/** The arguments after the key: none for a message without parameters. */
export type Args<P> = [keyof P] extends [never] ? [] : [params: P];

/** The keys of messages without tags, which can be had as a string. */
export type PlainKey = { [K in Key]: [Tags<K>] extends [never] ? K : never }[Key];

/** The keys of messages with neither tags nor parameters, for tables of labels. */
export type LabelKey = { [K in PlainKey]: Args<Params<K>> extends [] ? K : never }[PlainKey];

/** Values, each under the key of its label. */
export type Labelled<V> = { readonly [K in LabelKey]?: V };

/** What follows the prefix in the keys that start with it. */
export type After<Prefix extends string, K = Key> = K extends `${Prefix}${infer Rest}`
  ? Rest
  : never;
