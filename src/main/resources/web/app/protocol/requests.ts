import type { Routes } from "./generated";
import { http } from "./http";

/** A player's name, or a chat message's id. */
export type Reported = { player: string } | { message: string };

export type Route = keyof Routes;
export type Body<R extends Route> = Routes[R]["body"];
export type Result<R extends Route> = Routes[R]["response"];

type Blanks<R> = R extends `${string}{${infer Name}}${infer Rest}` ? Name | Blanks<Rest> : never;
type Parts<R extends Route> = Record<Blanks<R>, string> &
  (Body<R> extends undefined ? { body?: undefined } : { body: Body<R> });

/** `parts` has a value for each pair of braces in the route, and the `body` if there is one. */
export function request<R extends Route>(route: R, parts: Parts<R>): Promise<Result<R>> {
  const [method = "", template = ""] = route.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, blank: Blanks<R>) =>
    encodeURIComponent(parts[blank]),
  );
  return http(method, path, parts.body);
}
