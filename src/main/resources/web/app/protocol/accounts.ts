/** What the routes for accounts and moderation answer. */
import type { Player } from "./values";

/** The ways in that a server offers. `sso` is the provider's name. */
export interface Logins {
  guests: boolean;
  passwords: boolean;
  sso: string | null;
}

export interface CurrentSession {
  player: Player | null;
  role: string;
  method: string | null;
  logoutUrl: string | null;
  banReason: string | null;
  logins: Logins;
}

/** A person's session, or a bot's token. */
export interface SessionEntry {
  id: string;
  method: string;
  label: string;
  createdAt: number;
  seenAt: number;
  current: boolean;
}

export interface BotAccount {
  player: Player;
  tokens: readonly SessionEntry[];
}

export interface NewToken {
  id: string;
  token: string;
}

export interface LiveFigures {
  online: number;
  games: number;
  tables: number;
  queued: number;
  openReports: number;
  nodes: number;
}

export interface OpenReport {
  id: string;
  reporter: Player | null;
  player: Player | null;
  text: string | null;
  reason: string;
  at: number;
}

export interface LogEntry {
  id: string;
  at: number;
  moderator: Player | null;
  action: string;
  player: Player | null;
  detail: string;
  reason: string;
}

export interface Dossier {
  player: Player;
  role: string;
  createdAt: number;
  hasPassword: boolean;
  issuer: string | null;
  subject: string | null;
  owner: Player | null;
  mutedUntil: number | null;
  banReason: string | null;
  games: readonly string[];
}
