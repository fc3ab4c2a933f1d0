import type { PagedList } from "../client/useResource";
import { Panel } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import type { LogEntry } from "../protocol/accounts";
import { More } from "../records/More";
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
      <Loaded resource={log} what="the log">
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              title="Nothing is logged yet"
              hint="Every action on this page is written here, with who took it and why."
            />
          ) : (
            <ul className="rows" aria-label="Log">
              {items.map((entry) => (
                <LogRow key={entry.id} entry={entry} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <More list={log} />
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
          <Subject player={moderator} /> {lifted ? "unmuted" : (DEEDS[action] ?? action)}{" "}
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
