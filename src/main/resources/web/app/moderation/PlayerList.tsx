import { useEffect, useState } from "react";
import { usePagedList } from "../client/useResource";
import { Choice } from "../design/Choice";
import { PagedRows } from "../design/PagedRows";
import { Panel } from "../design/Screen";
import { Empty } from "../design/States";
import { apiUrl } from "../protocol/requests";
import type { ListedPlayer } from "../protocol/values";
import { roleName } from "../rules/words";
import { dateText, factsText } from "../text/format";
import { lookup, t } from "../text/messages";
import { SanctionTags } from "./SanctionTags";
import { Subject } from "./Subject";
import { useReloadOn } from "./useReloadOn";

const FILTERS = ["all", "accounts", "guests", "bots", "staff", "sanctioned"] as const;
const TYPING_PAUSE_MS = 250;
const PAGE_SIZE = 10;

/** Every player of the server, for admins. */
export function PlayerList({ revision }: { revision: string }) {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const route = apiUrl("GET /moderation/players", { query: { search, filter } });
  const list = usePagedList(route, PAGE_SIZE);
  useReloadOn(revision, list.reload);

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Panel title={t("playerList.title")}>
      <input
        className="input"
        type="search"
        aria-label={t("playerList.search")}
        placeholder={t("playerList.search")}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Choice
        legend={t("playerList.show")}
        look="thirds"
        options={FILTERS.map((value) => ({ value, label: t(`playerList.filter.${value}`) }))}
        value={filter}
        onChange={setFilter}
      />
      <PagedRows
        list={list}
        what="playerList"
        label={t("playerList.title")}
        empty={<Empty title={t("playerList.empty.title")} hint={t("playerList.empty.hint")} />}
      >
        {(listed) => <PlayerRow key={listed.player.id} listed={listed} />}
      </PagedRows>
    </Panel>
  );
}

function PlayerRow({ listed }: { listed: ListedPlayer }) {
  const { player, role, createdAt, online } = listed;
  return (
    <li>
      <div className="grow">
        <p className="cluster">
          <Subject player={player} />
          {role !== "player" && <span className="tag">{roleName(role)}</span>}
          <SanctionTags of={listed} />
        </p>
        <p className="aside">
          {factsText([
            lookup(`dossier.kind.${player.kind}`),
            t("playerList.since", { date: dateText(createdAt) }),
            online && t("profile.online"),
          ])}
        </p>
      </div>
    </li>
  );
}
