/** What the routes for accounts and moderation answer. */
import type { Routes } from "./generated";

export type {
  BotAccount,
  CurrentSession,
  LiveFigures,
  LogEntry,
  NewToken,
  OpenReport,
  Session as SessionEntry,
} from "./generated";

export type Dossier = Routes["GET /moderation/players/{name}"]["response"];
