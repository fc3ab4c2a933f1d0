/**
 * The client's types agree with the API's descriptions. `tsc` is the test: where they do not, its
 * error names the route, command or frame.
 */
import type {
  BotAccount,
  CurrentSession,
  Dossier,
  LiveFigures,
  LogEntry,
  OpenReport,
  SessionEntry,
} from "@app/protocol/accounts";
import type { CommandType, Fields, Reply } from "@app/protocol/commands";
import type { Frame } from "@app/protocol/frames";
import type { Answer } from "@app/protocol/outbox";
import type {
  Analysis,
  Bot,
  CpuEntry,
  Exhibition,
  Invitation,
  MatchRecord,
  MatchSummary,
  Page,
  Profile,
  RatedEntry,
  RatingPoint,
  Score,
} from "@app/protocol/records";
import type { Body, Result, Route } from "@app/protocol/requests";
import type { LobbyPlayer, Player, RulesetId, ShipType } from "@app/protocol/values";
import type { Sends } from "@described/Sends";
import type { Takes } from "@described/Takes";

/** Only a leaderboard has `me`. */
type List<T> = Omit<Page<T>, "me">;

/** What the client takes each GET's answer for. */
interface Reads {
  "GET /sessions/current": CurrentSession;
  "GET /sessions": List<SessionEntry>;
  "GET /me/bots": List<BotAccount>;
  "GET /blocks": List<Player>;
  "GET /bots": List<Bot>;
  "GET /invitations/{code}": Invitation;
  "GET /leaderboard": Page<RatedEntry>;
  "GET /leaderboard/cpu": Page<CpuEntry>;
  "GET /players": List<LobbyPlayer>;
  "GET /players/{name}": Profile;
  "GET /players/{name}/ratings": List<RatingPoint>;
  "GET /players/{name}/versus/{other}": Score;
  "GET /players/{name}/matches": List<MatchSummary>;
  "GET /matches/{id}": MatchRecord;
  "GET /matches/{id}/analysis": Analysis;
  "GET /exhibition": Exhibition;
  "GET /moderation/figures": LiveFigures;
  "GET /moderation/reports": List<OpenReport>;
  "GET /moderation/log": List<LogEntry>;
  "GET /moderation/players/{name}": Dossier;
}

type KeysOf<T> = T extends unknown ? keyof T : never;
type FieldOf<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;
type Namesakes<Described, Client> = Client extends { kind: infer Kind }
  ? Extract<Described, { kind: Kind }>
  : Described;

/** The client's fields, at any depth, that are not described. Being optional, they are assignable. */
type Invented<Client, Described> = Client extends readonly (infer Item)[]
  ? Invented<Item, Extract<Described, readonly unknown[]>[number]>
  : Client extends object
    ? {
        [Key in keyof Client]-?: Key extends KeysOf<Namesakes<Described, Client>>
          ? Invented<Client[Key], FieldOf<Namesakes<Described, Client>, Key>>
          : Key;
      }[keyof Client]
    : never;

/** `readonly` does not go over the wire. */
type AsJson<T> = { -readonly [Key in keyof T]: AsJson<T[Key]> };

/** Nothing if all is well, and otherwise the name with what is wrong. */
type Fault<Name, Written, Read, Unknown> = [Written] extends [Read]
  ? [Unknown] extends [never]
    ? never
    : [Name, "has no field", Unknown]
  : [Name, "is not assignable"];

type Heard<Name, Client, Described> = Fault<Name, Described, Client, Invented<Client, Described>>;
type Said<Name, Client, Described> = Fault<
  Name,
  AsJson<Client>,
  Described,
  Invented<Client, Described>
>;
type None<Faults extends never> = Faults;

type FrameOf<Type, Each = Frame> = Each extends { type: infer Types }
  ? Type extends Types
    ? Each
    : never
  : never;
type Frames = Sends["frames"];
type Rulesets = Sends["answers"]["GET /rulesets"]["items"][number];

type ReadFaults = { [R in keyof Reads]: Heard<R, Reads[R], Sends["answers"][R]> };
type ResultFaults = { [R in Route]: Heard<R, Result<R>, Sends["answers"][R]> };
type BodyFaults = { [R in Route]: Said<R, Body<R>, Takes["bodies"][R]> };
type ReplyFaults = { [T in CommandType]: Heard<T, Reply<T>, Sends["oks"][T]> };
type CommandFaults = {
  [T in CommandType]: Said<T, Fields<T> & { type: T; id: number }, Takes["commands"][T]>;
};
type FrameFaults = {
  // A lobby's entries share their type with a search's, which alone have `online`.
  [T in keyof Frames]: Fault<
    T,
    Frames[T],
    FrameOf<T>,
    Exclude<Invented<FrameOf<T>, Frames[T]>, "online">
  >;
};

export type Agreement = [
  None<ReadFaults[keyof Reads]>,
  None<ResultFaults[Route]>,
  None<BodyFaults[Route]>,
  None<ReplyFaults[CommandType]>,
  None<CommandFaults[CommandType]>,
  None<FrameFaults[keyof Frames]>,
  None<Exclude<Frame["type"], keyof Frames>>,
  // The client's own ids are numbers, so those are what come back.
  None<Heard<"error", Answer, Sends["error"] & { re?: number }>>,
  None<Exclude<RulesetId, Rulesets["id"]>>,
  None<Exclude<ShipType, Rulesets["fleet"][number]["type"]>>,
];

type Hello = Frames["hello"];

/** The check does find disagreements. */
export type Disagreement = [
  // @ts-expect-error: the server does not send this field.
  None<Heard<"required", { player: { age: number } }, Hello>>,
  // @ts-expect-error: nor this one, which being optional is assignable.
  None<Heard<"optional", { player: { id: string; age?: number } }, Hello>>,
  // @ts-expect-error: it may be null.
  None<Heard<"nullable", { remainingMs: number }, Frames["game.clock"]>>,
  // @ts-expect-error: the server needs `cells`.
  None<Said<"missing", { type: "game.fire"; game: ""; turn: 1 }, Takes["commands"]["game.fire"]>>,
  // @ts-expect-error: the server would ignore a misspelt field.
  None<Said<"misspelt", { type: "game.open"; privat: true }, Takes["commands"]["game.open"]>>,
];
