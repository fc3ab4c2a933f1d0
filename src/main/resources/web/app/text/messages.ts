/** Turns a key and its parameters into text, in the page's language. */
import type {
  Args,
  Catalogue,
  Key,
  LabelKey,
  Labelled,
  Params,
  PlainKey,
  Term,
  Value,
} from "./catalogue";
import { en } from "./en";

/** `{name}` or `{name:form}`. */
export const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;

let catalogue: Catalogue = en;
const formatters = new Map<string, unknown>();

/** Call it before the first render. Text that is already on the screen does not change. */
export function setCatalogue(chosen: Catalogue): void {
  catalogue = chosen;
  formatters.clear();
}

/** An Intl formatter for the page's language. They are slow to make, so each is made once. */
export function intl<F, O>(
  Formatter: new (locale: string, options?: O) => F,
  options?: NoInfer<O>,
): F {
  const id = Formatter.name + JSON.stringify(options);
  if (!formatters.has(id)) formatters.set(id, new Formatter(formOf("locale"), options));
  return formatters.get(id) as F;
}

export function t<K extends PlainKey>(key: K, ...args: Args<Params<K>>): string;
export function t(key: Key, params: Readonly<Record<string, Value>> = {}): string {
  return fill(key, params);
}

/** For a key made from something the server sent, which this client may be too old to know. */
export function lookup(
  key: string,
  params: Readonly<Record<string, Value>> = {},
): string | undefined {
  return Object.hasOwn(catalogue, key) ? fill(key as Key, params) : undefined;
}

export function labelled<V>(values: Labelled<V>): { key: LabelKey; label: string; value: V }[] {
  const entries = Object.entries(values) as [LabelKey, V][];
  return entries.map(([key, value]) => ({ key, label: fill(key, {}), value }));
}

function fill(key: Key, params: Readonly<Record<string, Value>>): string {
  return templateOf(key, params.count).replace(PLACEHOLDER, (placeholder, name, form) =>
    valueText(params[name] ?? placeholder, form),
  );
}

/** The message in the plural form for `count`, with its placeholders still to be filled. */
export function templateOf(key: Key, count: unknown): string {
  return formOf(key, typeof count === "number" ? intl(Intl.PluralRules).select(count) : undefined);
}

function formOf(key: Key, form = "other"): string {
  const message = catalogue[key];
  return typeof message === "string" ? message : (message[form] ?? message.other);
}

/** @param form `capital`, or the name of a form that the language gives its terms */
export function valueText(value: Value, form?: string): string {
  const text =
    typeof value === "string"
      ? value
      : typeof value === "number"
        ? intl(Intl.NumberFormat, { useGrouping: false }).format(value)
        : termsText([value].flat(), form);
  return form === "capital"
    ? text.replace(/^./u, (first) => first.toLocaleUpperCase(formOf("locale")))
    : text;
}

/** Joined in pairs, which repeats the conjunction: "cruiser and submarine and destroyer". */
function termsText(terms: readonly Term[], form?: string): string {
  const [first = "", ...rest] = terms.map(({ term }) => formOf(term, form));
  return rest.reduce((list, next) => intl(Intl.ListFormat).format([list, next]), first);
}
