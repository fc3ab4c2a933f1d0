import type { PagedList } from "../client/useResource";
import { PagedRows } from "../design/PagedRows";
import { Panel } from "../design/Screen";
import { Empty } from "../design/States";
import type { LogEntry } from "../protocol/values";
import { momentText } from "../text/format";
import { lookup, t } from "../text/messages";
import { rich } from "../text/rich";
import { Subject } from "./Subject";

const DEEDS = [
  "mute",
  "unmute",
  "ban",
  "unban",
  "rename",
  "end-game",
  "close-report",
  "reset-password",
  "set-role",
  "remove-message",
  "remove-messages",
  "off-boards",
  "on-boards",
  "annul",
  "create-code",
  "revoke-code",
  "create-accounts",
  "edit-site",
  "announce",
  "maintenance",
] as const;
const LIFTED_MUTE = "0 min";
const NO_REASON = "-";

export function Log({ log }: { log: PagedList<LogEntry> }) {
  return (
    <Panel title={t("log.title")}>
      <PagedRows
        list={log}
        what="log"
        label={t("log.title")}
        empty={<Empty title={t("log.empty.title")} hint={t("log.empty.hint")} />}
      >
        {(entry) => <LogRow key={entry.id} entry={entry} />}
      </PagedRows>
    </Panel>
  );
}

/** The server writes a mute's length and a role in English. Other details are names and ids. */
function detailText(action: string, detail: string): string {
  if (action === "set-role") return lookup(`log.role.${detail}`) ?? detail;
  if (action === "remove-messages") return t("log.messages", { count: Number(detail) });
  if (action === "annul") return t("log.games", { count: Number(detail) });
  if (action === "create-code" || action === "create-accounts")
    return t("log.people", { count: Number(detail) });
  if (["edit-site", "announce", "maintenance"].includes(action))
    return lookup(`log.detail.${detail}`) ?? detail;
  const minutes = action === "mute" && /^(\d+) min$/.exec(detail)?.[1];
  return minutes ? t("duration.minutes", { count: Number(minutes) }) : detail;
}

function LogRow({ entry: { at, moderator, action, player, detail, reason } }: { entry: LogEntry }) {
  const lifted = action === "mute" && detail === LIFTED_MUTE;
  // A closed report's detail is only its id.
  const telling = detail && !lifted && action !== "close-report";
  const deed = lifted ? "unmute" : DEEDS.find((each) => each === action);
  const people = {
    // Only the admin commands of a shell have no moderator.
    moderator: moderator ? (
      <Subject player={moderator} />
    ) : (
      <span className="name">{t("log.host")}</span>
    ),
    player: <Subject player={player} />,
  };
  return (
    <li>
      <div className="grow">
        <p className="cluster deed">
          {deed ? rich(`log.deed.${deed}`, people) : rich("log.unknownDeed", { ...people, action })}{" "}
          {telling && <bdi className="tag">{detailText(action, detail)}</bdi>}
        </p>
        <p className="aside">
          {momentText(at)}
          {reason !== NO_REASON && (
            <>
              {" "}
              · <bdi>{reason}</bdi>
            </>
          )}
        </p>
      </div>
    </li>
  );
}
