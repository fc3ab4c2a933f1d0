import { useRef } from "react";
import { useNow } from "../client/useNow";
import type { Tournament } from "../protocol/values";
import { clockText } from "../text/format";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { stageText } from "./words";

/** The time left until `at`. Both times are the server's, so a wrong clock here does not matter. */
export function Countdown({ at, serverNow }: { at: number; serverNow: number }) {
  const now = useNow();
  const read = useRef({ serverNow, now });
  if (read.current.serverNow !== serverNow) read.current = { serverNow, now };
  return (
    <strong className="countdown">{clockText(at - serverNow - (now - read.current.now))}</strong>
  );
}

/** The round, the size of the field, and the time to its next date. */
export function StageLine({ tournament }: { tournament: Tournament }) {
  const { status, startsAt, deadline, now, entrants } = tournament;
  const until = status === "open" ? startsAt : deadline;
  return (
    <p className="cluster stage-line">
      <span className={status === "running" ? "tag urgent" : "tag"}>{stageText(tournament)}</span>
      <span className="tag">{t("tournament.entrants", { count: entrants })}</span>
      {until !== null && (
        <span className="tag">
          {until > now
            ? rich(status === "open" ? "tournament.startsIn" : "tournament.timeLeft", {
                time: <Countdown at={until} serverNow={now} />,
              })
            : t("tournament.lastGames")}
        </span>
      )}
    </p>
  );
}
