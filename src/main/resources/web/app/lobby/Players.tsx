import { useEffect, useState } from "react";
import { useMe } from "../client/appState";
import { useResource } from "../client/useResource";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { path } from "../protocol/http";
import { apiUrl } from "../protocol/requests";
import type { FoundPlayer, LobbyPlayer } from "../protocol/values";
import { ratingText, rulesetName } from "../rules/words";
import { factsText } from "../text/format";
import { t } from "../text/messages";

/** Only a search says whether a player is online. */
type ListedPlayer = LobbyPlayer & Partial<FoundPlayer>;

const TYPING_PAUSE_MS = 250;

/** The lobby's list is capped and has only who is online, so a search asks the server too. */
function useSearch(text: string, online: readonly LobbyPlayer[]) {
  const [asked, setAsked] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { value, error } = useResource(
    text && asked === text ? apiUrl("GET /players", { query: { search: text } }) : null,
  );
  const here = online.filter((player) => player.name.toLowerCase().includes(text.toLowerCase()));
  const elsewhere = value?.items.filter(({ id }) => !here.some((player) => player.id === id)) ?? [];
  return { found: [...here, ...elsewhere], searching: !!text && !value, error };
}

export function Players({ online, players }: { online: number; players: readonly LobbyPlayer[] }) {
  const me = useMe();
  const [text, setText] = useState("");
  const { found, searching, error } = useSearch(text.trim(), players);
  return (
    <Panel
      title={t("lobby.players.title")}
      aside={<span className="lamp ready">{t("lobby.players.online", { count: online })}</span>}
    >
      <input
        className="input"
        type="search"
        aria-label={t("lobby.players.find")}
        placeholder={t("lobby.players.find")}
        maxLength={24}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <ul className="rows players" aria-label={t("lobby.players.title")}>
        {found.map((player) => (
          <li key={player.id}>
            <div className="grow">
              <PlayerName player={player} />
              <p className="aside">{describe(player)}</p>
            </div>
            {player.id === me?.id ? (
              <span className="tag">{t("lobby.players.you")}</span>
            ) : (
              <Link
                className="button small quiet"
                to={path`/challenge/${player.id}`}
                aria-label={t("challenge.named", { name: player.name })}
              >
                {t("challenge.button")}
              </Link>
            )}
          </li>
        ))}
      </ul>
      {found.length === 0 && (
        <p className="aside" role="status">
          {error?.message ??
            (searching ? t("lobby.players.searching") : t("lobby.players.notFound"))}
        </p>
      )}
    </Panel>
  );
}

function standingOf({ kind, rating, provisional, otherRating }: LobbyPlayer): string {
  if (rating !== null) return ratingText(rating, provisional);
  if (!otherRating) return t(kind === "guest" ? "lobby.players.guest" : "lobby.players.unrated");
  return t("lobby.players.ratedIn", {
    rating: ratingText(otherRating.rating, otherRating.provisional),
    ruleset: rulesetName(otherRating.ruleset),
  });
}

function describe(player: ListedPlayer): string {
  return factsText([
    standingOf(player),
    player.playing && t("lobby.players.playing"),
    player.online === false && t("lobby.players.away"),
  ]);
}
