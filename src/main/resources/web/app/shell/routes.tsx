import { lazy, type ReactNode } from "react";
import { EntryPage } from "../account/EntryPage";
import { Link } from "../design/Link";
import { Screen } from "../design/Screen";
import { Empty } from "../design/States";
import { GamePage } from "../game/GamePage";
import { HelpPage } from "../help/HelpPage";
import { HomePage } from "../home/HomePage";
import { LobbyPage } from "../lobby/LobbyPage";
import { QueuePage } from "../lobby/QueuePage";
import { LeaderboardPage } from "../records/LeaderboardPage";
import { ProfilePage } from "../records/ProfilePage";
import { CpuSetupPage } from "../setup/CpuSetupPage";
import {
  ChallengePage,
  FriendSetupPage,
  QuickSetupPage,
  TableSetupPage,
} from "../setup/TermsPages";
import { JoinPage } from "../table/JoinPage";
import { t } from "../text/messages";
import type pages from "./pages.json";

const laterPages = () => import("./laterPages");
const AccountPage = lazy(async () => ({ default: (await laterPages()).AccountPage }));
const BotsPage = lazy(async () => ({ default: (await laterPages()).BotsPage }));
const MatchPage = lazy(async () => ({ default: (await laterPages()).MatchPage }));
const ModerationPage = lazy(async () => ({ default: (await laterPages()).ModerationPage }));

type Render = (segment: string) => ReactNode;

/**
 * A component for each path in pages.json, which the server reads too. A missing or extra path
 * fails the type check. `*` stands for the second segment of a path that has two.
 */
const ROUTES: Record<string, Render> = {
  "/": () => <HomePage />,
  "/login": () => <EntryPage mode="login" />,
  "/register": () => <EntryPage mode="register" />,
  "/account": () => <AccountPage />,
  "/moderation": () => <ModerationPage />,
  "/lobby": () => <LobbyPage />,
  "/new/quick": () => <QuickSetupPage />,
  "/new/cpu": () => <CpuSetupPage />,
  "/new/friend": () => <FriendSetupPage />,
  "/new/table": () => <TableSetupPage />,
  "/challenge/*": (name) => <ChallengePage name={name} />,
  "/queue": () => <QueuePage />,
  "/join/*": (code) => <JoinPage code={code} />,
  "/game/*": (id) => <GamePage id={id} />,
  "/match/*": (id) => <MatchPage id={id} />,
  "/leaderboard": () => <LeaderboardPage />,
  "/player/*": (name) => <ProfilePage name={name} />,
  "/bots": () => <BotsPage />,
  "/rules": () => <HelpPage />,
} satisfies Record<keyof typeof pages, Render>;

export function screenFor(path: string): ReactNode {
  const [, first = "", ...rest] = path.replace(/\/$/, "").split("/");
  const route =
    ROUTES[["", first, ...rest].join("/")] ?? (rest.length === 1 && ROUTES[`/${first}/*`]);
  return route ? route(decoded(rest[0] ?? "")) : <NotFound />;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function NotFound() {
  return (
    <Screen title={t("notFound.title")} width="narrow">
      <Empty title={t("notFound.heading")} hint={t("notFound.hint")}>
        <Link className="button primary" to="/">
          {t("common.backToStart")}
        </Link>
      </Empty>
    </Screen>
  );
}
