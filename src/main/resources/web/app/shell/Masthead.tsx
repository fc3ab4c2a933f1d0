import { useApp } from "../client/appState";
import { prefer, preferences } from "../client/preferences";
import { usePath } from "../client/router";
import { useStore } from "../client/store";
import { IconButton } from "../design/Button";
import { Icon, type IconName } from "../design/Icon";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { awaitsMe } from "../state/gameFacts";
import { theme } from "./theme";

const SECTIONS: readonly { to: string; label: string; icon: IconName }[] = [
  { to: "/", label: "Play", icon: "sight" },
  { to: "/lobby", label: "Lobby", icon: "people" },
  { to: "/leaderboard", label: "Leaderboard", icon: "ranks" },
  { to: "/bots", label: "Bots", icon: "chip" },
  { to: "/rules", label: "Rules", icon: "book" },
];

export function Masthead({ onSkip }: { onSkip(): void }) {
  const { muted } = useStore(preferences);
  const dark = useStore(theme) === "dark";
  return (
    <header className="masthead">
      <button type="button" className="button skip" onClick={onSkip}>
        Skip to content
      </button>
      <Link className="wordmark stencil" to="/">
        <Icon name="anchor" />
        Wardroom
      </Link>
      <Sections />
      <div className="masthead-tools">
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={muted ? "Unmute" : "Mute"}
          onClick={() => prefer({ muted: !muted })}
        />
        <IconButton
          icon={dark ? "sun" : "moon"}
          label={dark ? "Light theme" : "Dark theme"}
          onClick={() => prefer({ theme: dark ? "light" : "dark" })}
        />
        <Identity />
      </div>
    </header>
  );
}

function Sections() {
  const path = usePath();
  const waiting = useApp(
    ({ games }) =>
      Object.values(games).filter((game) => awaitsMe(game) && path !== `/game/${game.game}`).length,
  );
  return (
    <nav className="sections" aria-label="Main">
      {SECTIONS.map(({ to, label, icon }) => (
        <Link key={to} to={to} aria-current={path === to ? "page" : undefined}>
          <Icon name={icon} />
          {label}
          {to === "/" && waiting > 0 && (
            <span className="tag urgent">
              {waiting}
              <span className="unseen"> waiting for your move</span>
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}

function Identity() {
  const { known, player } = useApp((state) => state.session);
  if (!known) return null;
  return (
    <>
      {player && <PlayerName player={player} />}
      {player?.kind !== "account" && (
        <Link
          className={player ? "masthead-entry for-guest" : "masthead-entry"}
          to={player ? "/register" : "/login"}
        >
          {player ? "Register" : "Log in"}
        </Link>
      )}
    </>
  );
}
