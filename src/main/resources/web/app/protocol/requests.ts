/** Every HTTP request by which the client changes something: its body, and its answer. */
import type { NewToken } from "./accounts";
import { http } from "./http";
import type { Player } from "./values";

type None = undefined;
type Named = { name: string };
type Credentials = Named & { password: string };
type Because = { reason: string };
/** A browser leaves the token to its cookie. */
type Grant = { player: Player };

interface Requests {
  "POST /guests": [None, Grant];
  "POST /accounts": [Credentials, Grant];
  "POST /sessions": [Credentials, Grant];
  "DELETE /sessions/current": [None, None];
  "DELETE /sessions/{id}": [None, None];
  "PUT /me/name": [Named, Player];
  "PUT /me/password": [{ current: string; password: string }, None];
  "POST /me/deletion": [{ password: string }, None];
  "POST /me/bots": [Named, Player];
  "DELETE /me/bots/{name}": [None, None];
  "POST /me/bots/{name}/tokens": [{ label: string }, NewToken];
  "DELETE /me/bots/{name}/tokens/{id}": [None, None];
  "PUT /blocks/{name}": [None, None];
  "DELETE /blocks/{name}": [None, None];
  "POST /reports": [Because & Reported, None];
  "POST /moderation/reports/{id}/close": [Because, None];
  "POST /moderation/games/{id}/end": [Because, None];
  "POST /moderation/players/{name}/mute": [Because & { minutes: number }, None];
  "POST /moderation/players/{name}/ban": [Because, None];
  "POST /moderation/players/{name}/unban": [Because, None];
  "POST /moderation/players/{name}/rename": [Because & Named, Player];
  "POST /moderation/players/{name}/password": [Because, { password: string }];
  "POST /moderation/players/{name}/role": [Because & { role: string }, None];
}

/** A player's name, or a chat message's id. */
export type Reported = { player: string } | { message: string };

export type Route = keyof Requests;
export type Body<R extends Route> = Requests[R][0];
export type Result<R extends Route> = Requests[R][1];

type Blanks<R> = R extends `${string}{${infer Name}}${infer Rest}` ? Name | Blanks<Rest> : never;
type Parts<R extends Route> = Record<Blanks<R>, string> &
  (Body<R> extends None ? { body?: None } : { body: Body<R> });

/** `parts` has a value for each pair of braces in the route, and the `body` if there is one. */
export function request<R extends Route>(route: R, parts: Parts<R>): Promise<Result<R>> {
  const [method = "", template = ""] = route.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, blank: Blanks<R>) =>
    encodeURIComponent(parts[blank]),
  );
  return http(method, path, parts.body);
}
