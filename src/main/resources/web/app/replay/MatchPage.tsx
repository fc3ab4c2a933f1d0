import { useMe } from "../client/appState";
import { useResource } from "../client/useResource";
import { CopyButton } from "../design/CopyButton";
import { Icon } from "../design/Icon";
import { Screen } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { API, path } from "../protocol/http";
import type { Analysis, MatchRecord } from "../protocol/records";
import { FairPlayBadge } from "../result/FairPlayBadge";
import { dateText, termsText } from "../rules/words";
import { reasonText } from "../state/narration";
import { Replay } from "./Replay";
import { Report } from "./Report";

function headline(match: MatchRecord): string {
  const how = reasonText(match, (seat) => match.seats[seat]?.player.name ?? "Nobody");
  return `${how} ${termsText(match)} · ${dateText(match.endedAt)}`;
}

export function MatchPage({ id }: { id: string }) {
  const me = useMe();
  const route = path`/matches/${id}`;
  const record = useResource<MatchRecord>(route);
  const analysis = useResource<Analysis>(record.value ? `${route}/analysis` : null);
  return (
    <Screen title="Replay" lead={record.value && headline(record.value)}>
      <Loaded resource={record} what="this match">
        {(match) =>
          match.seats.length < 2 ? (
            <Empty
              title="Nothing to replay"
              hint="This table closed before a second player sat down."
            />
          ) : (
            <>
              <Replay
                match={match}
                analysis={analysis.value}
                near={match.seats[1]?.player.id === me?.id ? 1 : 0}
              />
              <div className="cluster spread">
                <FairPlayBadge game={match.id} ruleset={match.ruleset} events={match.events} />
                <div className="cluster">
                  <CopyButton link={location.origin + path`/match/${id}`} />
                  <a className="button quiet" href={API + route} download={`${id}.json`}>
                    <Icon name="download" />
                    Record
                  </a>
                </div>
              </div>
              <Loaded resource={analysis} what="the analysis">
                {(value) => <Report match={match} analysis={value} />}
              </Loaded>
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
