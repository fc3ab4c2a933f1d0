import { OwnAccount } from "../account/OwnAccount";
import { blockPrompt } from "../chat/blockPlayer";
import { useBlocks } from "../chat/useBlocks";
import { useIsStaff } from "../client/access";
import { useMe } from "../client/appState";
import { usePagedList, useResource } from "../client/useResource";
import { Button } from "../design/Button";
import { Icon } from "../design/Icon";
import { Link } from "../design/Link";
import { PagedRows } from "../design/PagedRows";
import { BotTag } from "../design/PlayerName";
import { Figures, Panel, Screen } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { usePrompt } from "../design/usePrompt";
import { reportPlayer } from "../moderation/reporting";
import { lookupAddress } from "../moderation/Subject";
import { API, path } from "../protocol/http";
import type { MatchSummary, Profile, Tally } from "../protocol/records";
import type { Player } from "../protocol/values";
import { dateText, percent } from "../rules/words";
import { MatchRow } from "./MatchRow";
import { Ratings } from "./Ratings";
import { Versus } from "./Versus";

export function ProfilePage({ name }: { name: string }) {
  const me = useMe();
  const resource = useResource<Profile>(path`/players/${name}`);
  return (
    <Screen
      title={resource.value?.player.name ?? "Player"}
      lead={resource.value && <Particulars profile={resource.value} />}
      width="medium"
    >
      <Loaded resource={resource} what="this profile">
        {(profile) => (
          <>
            {me?.id === profile.player.id ? (
              <OwnAccount me={me} />
            ) : (
              <Approach player={profile.player} />
            )}
            <Ratings profile={profile} />
            <div className="columns">
              <Record title="Against people" tally={profile.people} />
              <Record title="Against the CPU" tally={profile.cpu} />
            </div>
            <History player={profile.player} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Particulars({ profile: { player, online, createdAt } }: { profile: Profile }) {
  // One's own profile can load before one's socket has opened.
  const here = useMe()?.id === player.id || online;
  return (
    <p className="cluster">
      <BotTag player={player} />
      <span className={here ? "lamp ready" : "lamp"}>{here ? "Online" : "Away"}</span>
      {player.kind === "guest" ? "A guest" : "Aboard"} since {dateText(createdAt)}
    </p>
  );
}

function Approach({ player }: { player: Player }) {
  const me = useMe();
  const staff = useIsStaff();
  const [ask, dialog] = usePrompt();
  const blocks = useBlocks();
  const blocked = blocks.players.some(({ id }) => id === player.id);
  return (
    <div className="cluster">
      {blocked ? (
        <Button icon="block" onClick={() => blocks.unblock(player)}>
          Unblock
        </Button>
      ) : (
        <Link className="button primary" to={path`/challenge/${player.name}`}>
          <Icon name="sight" />
          Challenge
        </Link>
      )}
      {me && !blocked && (
        <Button look="quiet" icon="block" onClick={() => ask(blockPrompt(player, blocks.reload))}>
          Block
        </Button>
      )}
      {me && (
        <Button look="quiet" icon="flag" onClick={() => ask(reportPlayer(player))}>
          Report
        </Button>
      )}
      {staff && (
        <Link className="button quiet" to={lookupAddress(player.name)}>
          <Icon name="verified" />
          Moderate
        </Link>
      )}
      <Versus other={player} />
      {dialog}
    </div>
  );
}

function Record({ title, tally }: { title: string; tally: Tally }) {
  return (
    <Panel title={title}>
      <Figures
        figures={{
          Wins: tally.wins,
          Losses: tally.losses,
          "Win rate": tally.games > 0 ? percent(tally.wins / tally.games) : "–",
          "Shots to win": tally.averageShotsToWin?.toFixed(1) ?? "–",
          Streak: tally.streak,
          "Best streak": tally.bestStreak,
        }}
      />
    </Panel>
  );
}

function History({ player }: { player: Player }) {
  const route = path`/players/${player.name}/matches`;
  const list = usePagedList<MatchSummary>(`${route}?limit=15`);
  const exports = !!list.value?.items.length && (
    <div className="cluster">
      <a className="button small quiet" download href={`${API}${route}.csv`}>
        <Icon name="download" />
        CSV
      </a>
      <a className="button small quiet" download href={`${API}${route}.jsonl`}>
        <Icon name="download" />
        JSON Lines
      </a>
    </div>
  );
  return (
    <Panel title="Matches" aside={exports}>
      <PagedRows
        list={list}
        what="the matches"
        label="Matches"
        empty={
          <Empty
            title="The logbook is empty"
            hint="Finished games appear here, each with its replay."
          />
        }
      >
        {(match) => <MatchRow key={match.id} match={match} player={player} />}
      </PagedRows>
    </Panel>
  );
}
