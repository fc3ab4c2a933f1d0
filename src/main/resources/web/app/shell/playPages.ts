/** Pages that are fetched as soon as the first screen is up, so that a game never waits for them. */
export { EntryPage } from "../account/EntryPage";
export { GamePage } from "../game/GamePage";
export { HelpPage } from "../help/HelpPage";
export { LobbyPage } from "../lobby/LobbyPage";
export { QueuePage } from "../lobby/QueuePage";
export { NoticesPage } from "../notices/NoticesPage";
export { LeaderboardPage } from "../records/LeaderboardPage";
export { ProfilePage } from "../records/ProfilePage";
export { CpuSetupPage } from "../setup/CpuSetupPage";
export {
  ChallengePage,
  FriendSetupPage,
  QuickSetupPage,
  TableSetupPage,
} from "../setup/TermsPages";
export { JoinPage } from "../table/JoinPage";
