import type { NextCursor, Routes } from "./generated";
import { http } from "./http";

/** A player's id, or a chat message's. */
export type Reported = { player: string } | { message: string };

export type Route = keyof Routes;
export type Body<R extends Route> = Routes[R]["body"];
export type Result<R extends Route> = Routes[R]["response"];

/** The shape that every list has. */
export interface Page<T> {
  items: readonly T[];
  next: NextCursor;
  /** On a leaderboard, the caller's own entry. */
  me?: T | null;
}

declare const response: unique symbol;
/** A URL below the API's root. Its type also says what a GET of it returns. */
export type ApiUrl<T> = string & { readonly [response]: T };

type Query = Record<string, string | number>;
/** Only the names are checked, because a value may come from the page's address. */
type QueryOf<R extends Route> = { [Name in keyof Routes[R]["query"]]: string | number };
type Parts<R extends Route> = Routes[R]["path"] &
  (Body<R> extends undefined ? { body?: undefined } : { body: Body<R> });

/** `parts` has a value for each pair of braces in the route, and the `body` if there is one. */
export function request<R extends Route>(route: R, parts: Parts<R>): Promise<Result<R>> {
  return http(route.slice(0, route.indexOf(" ")), pathOf(route, parts), parts.body);
}

/** The URL of a GET route, for the hooks that fetch it. */
export function apiUrl<R extends Route & `GET ${string}`>(
  route: R,
  parts: Routes[R]["path"] & { query?: QueryOf<R> },
): ApiUrl<Result<R>> {
  return withQuery(pathOf(route, parts) as ApiUrl<Result<R>>, parts.query ?? {});
}

export function withQuery<T>(url: ApiUrl<T>, query: Query): ApiUrl<T> {
  const added = Object.entries(query)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
  return added ? (`${url}${url.includes("?") ? "&" : "?"}${added}` as ApiUrl<T>) : url;
}

function pathOf(route: Route, parts: object): string {
  return route
    .slice(route.indexOf(" ") + 1)
    .replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(Reflect.get(parts, name)));
}
