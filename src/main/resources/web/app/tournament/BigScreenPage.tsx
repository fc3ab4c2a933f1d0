import { useEffect, useState } from "react";
import type { Resource } from "../client/useResource";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { QrCode } from "../design/QrCode";
import { useTitle } from "../design/Screen";
import { Failure } from "../design/States";
import { path } from "../protocol/http";
import { type ApiUrl, apiUrl, type Page } from "../protocol/requests";
import type {
  LiveGame,
  Tournament,
  TournamentPairing,
  TournamentStanding,
} from "../protocol/values";
import { nameText } from "../rules/words";
import { t } from "../text/messages";
import { StageLine } from "./Countdown";
import { ScoreTable } from "./EntrantTable";
import { Sides } from "./Pairings";
import { Podium } from "./Podium";
import { useBeat, useLive } from "./useLive";
import { pairingNote, roundName } from "./words";

const REFRESH_MS = 2000;
const TURN_PAGE_MS = 12_000;
const GAMES_SHOWN = 4;
const LINES_SHOWN = 12;

/** For a wall or a projector. It needs no login and no input, and keeps asking through any outage. */
export function BigScreenPage({ id }: { id?: string }) {
  const [beat] = useBeat(true, REFRESH_MS);
  const { value: tournament, error } = useLive(
    id ? apiUrl("GET /tournaments/{id}", { id }) : null,
    beat,
  );
  const title = id ? (tournament?.name ?? t("tournament.title")) : t("screen.best");
  useTitle(title);
  useWakeLock();
  const running = tournament?.status === "running";
  if (error?.code === "unauthenticated")
    return <Failure title={t("screen.link.revoked")} cause={t("screen.link.askAgain")} />;
  return (
    <div className="big-screen">
      <header>
        <h1 className="stencil">
          <Link to={id ? path`/tournament/${id}` : "/tournaments"}>
            <bdi>{title}</bdi>
          </Link>
        </h1>
        {tournament && <StageLine tournament={tournament} />}
      </header>
      {error && (
        <p className="problem" role="alert">
          {error.message}
        </p>
      )}
      <div className="big-screen-body">
        {tournament && <Leaders tournament={tournament} />}
        {(!id || running) && <Battles tournament={tournament} beat={beat} />}
        {tournament?.status === "open" && (
          <Joining key={String(!error)} page={path`/tournament/${tournament.id}`} />
        )}
        {tournament?.status === "finished" && <Podium tournament={tournament} />}
      </div>
    </div>
  );
}

/** Turns a list's pages by itself, and starts again after the last. */
function useTurning<T>(
  route: (query: { after?: string }) => ApiUrl<Page<T>>,
  refreshes: number,
): Resource<Page<T>> {
  const [after, setAfter] = useState<string | null>(null);
  const [turn] = useBeat(true, TURN_PAGE_MS);
  const page = useLive(route(after ? { after } : {}), refreshes + turn);
  const [turned, setTurned] = useState(turn);
  if (turn !== turned) {
    setTurned(turn);
    setAfter(page.value?.next ?? null);
  }
  return page;
}

function Leaders({ tournament }: { tournament: Tournament }) {
  const { id, revision } = tournament;
  const { value } = useTurning<TournamentStanding>(
    (query) =>
      apiUrl("GET /tournaments/{id}/standings", { id, query: { limit: LINES_SHOWN, ...query } }),
    revision,
  );
  return (
    <div className="panel">
      {value && <ScoreTable tournament={tournament} lines={value.items} />}
    </div>
  );
}

function Battles({ tournament, beat }: { tournament?: Tournament; beat: number }) {
  const { value, error } = useTurning<LiveGame>(
    (query) =>
      apiUrl("GET /live-games", {
        query: { limit: GAMES_SHOWN, ...(tournament && { tournament: tournament.id }), ...query },
      }),
    beat,
  );
  if (error && !tournament)
    return (
      <p className="problem" role="alert">
        {error.message}
      </p>
    );
  if (!value) return null;
  if (value.items.length > 0) {
    return (
      <ul className="battles" aria-label={t("lobby.live.title")}>
        {value.items.map((game) => (
          <Duel key={game.game} game={game} />
        ))}
      </ul>
    );
  }
  if (!tournament) return <Joining page="/" />;
  if (tournament.format === "arena") return <Joining page={path`/tournament/${tournament.id}`} />;
  return <RoundSoFar tournament={tournament} />;
}

/** Between games, as for most of a league's round, the pairings take their place. */
function RoundSoFar({ tournament }: { tournament: Tournament }) {
  const { id, round, revision } = tournament;
  const { value } = useTurning<TournamentPairing>(
    (query) =>
      apiUrl("GET /tournaments/{id}/pairings", {
        id,
        query: { limit: 8, fromRound: round, ...query },
      }),
    revision,
  );
  return (
    <ul className="battles" aria-label={roundName(tournament, round)}>
      {value?.items.map((pairing) => (
        <li key={pairing.id} className="slot">
          <Sides pairing={pairing} />
          <p className="aside">{pairingNote(pairing)}</p>
        </li>
      ))}
    </ul>
  );
}

function Joining({ page }: { page: string }) {
  return (
    <div className="stack centred joining">
      <h2>{t("screen.join")}</h2>
      <QrCode path={page}>{(link) => <p>{link}</p>}</QrCode>
    </div>
  );
}

/** Each player stands above the waters that they are firing into. */
function Duel({ game }: { game: LiveGame }) {
  return (
    <li className="duel">
      {game.players.map((player, seat) => (
        <div key={player.id} className={game.next === seat ? "to-move" : undefined}>
          <PlayerName plain player={player} />
          <ShotChart shots={game.shots[seat] ?? ""} name={nameText(player)} />
        </div>
      ))}
    </li>
  );
}

function ShotChart({ shots, name }: { shots: string; name: string }) {
  const cellsOf = (mark: string, shape: string) =>
    [...shots]
      .map((each, index) =>
        each === mark ? `M${index % 10} ${Math.floor(index / 10)}${shape}` : "",
      )
      .join("");
  return (
    <svg
      className="shot-chart"
      viewBox="0 0 10 10"
      role="img"
      aria-label={t("screen.hits", { name, count: shots.replace(/[.o]/g, "").length })}
    >
      <path
        className="grid"
        d={[1, 2, 3, 4, 5, 6, 7, 8, 9].map((at) => `M${at} 0v10M0 ${at}h10`).join("")}
      />
      <path className="sunken" d={cellsOf("#", "h1v1h-1z")} />
      <path className="misses" d={cellsOf("o", "m.5 .5h0")} />
      <path
        className="hits"
        d={["x", "#"].map((mark) => cellsOf(mark, "m.27 .27l.46 .46m0-.46l-.46 .46")).join("")}
      />
    </svg>
  );
}

/** Keeps the display on, where the browser allows it. The lock ends whenever the page is hidden. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
