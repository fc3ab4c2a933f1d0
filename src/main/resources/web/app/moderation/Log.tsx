import type { PagedList } from "../client/useResource";
import { PagedRows } from "../design/PagedRows";
import { Panel } from "../design/Screen";
import { Empty } from "../design/States";
import type { LogEntry } from "../protocol/accounts";
import { momentText } from "../rules/words";
import { Subject } from "./Subject";

const DEEDS: Record<string, string> = {
  mute: "muted",
  ban: "banned",
  unban: "unbanned",
  rename: "renamed",
  "end-game": "ended a game",
  "close-report": "closed a report on",
  "reset-password": "reset the password of",
  "set-role": "set the role of",
};
const LIFTED_MUTE = "0 min";

export function Log({ log }: { log: PagedList<LogEntry> }) {
  return (
    <Panel title="Log">
      <PagedRows
        list={log}
        what="the log"
        label="Log"
        empty={
          <Empty
            title="Nothing is logged yet"
            hint="Every action on this page is written here, with who took it and why."
          />
        }
      >
        {(entry) => <LogRow key={entry.id} entry={entry} />}
      </PagedRows>
    </Panel>
  );
}

function LogRow({ entry: { at, moderator, action, player, detail, reason } }: { entry: LogEntry }) {
  const lifted = action === "mute" && detail === LIFTED_MUTE;
  // A closed report's detail is only its id.
  const telling = detail && !lifted && action !== "close-report";
  return (
    <li>
      <div className="grow">
        <p className="cluster deed">
          {/* Only the admin commands of a shell have no moderator. */}
          {moderator ? <Subject player={moderator} /> : <span className="name">The host</span>}{" "}
          {lifted ? "unmuted" : (DEEDS[action] ?? action)}{" "}
          {action !== "end-game" && <Subject player={player} />}{" "}
          {telling && <bdi className="tag">{detail}</bdi>}
        </p>
        <p className="aside">
          {momentText(at)} · <bdi>{reason}</bdi>
        </p>
      </div>
    </li>
  );
}
