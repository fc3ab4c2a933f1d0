import { Chat } from "../chat/Chat";
import { useMe } from "../client/appState";
import { CopyButton } from "../design/CopyButton";
import { QrCode } from "../design/QrCode";
import { Panel, Screen } from "../design/Screen";
import { Loaded } from "../design/States";
import { path } from "../protocol/http";
import type { Tournament } from "../protocol/values";
import { t } from "../text/messages";
import { About, Acts } from "./About";
import { Bracket } from "./Bracket";
import { StageLine } from "./Countdown";
import { EntrantTable } from "./EntrantTable";
import { MyPart } from "./MyPart";
import { OrganiserTools } from "./OrganiserTools";
import { Pairings } from "./Pairings";
import { Podium } from "./Podium";
import { useTournament } from "./useLive";
import { rulesText } from "./words";

export function TournamentPage({ id }: { id: string }) {
  // A chat app may have taken the sentence's full stop for a part of the link.
  const resource = useTournament(id.replace(/[.,;:!?)]+$/, ""));
  const { value } = resource;
  return (
    <div className="tournament-page">
      <Screen
        title={value?.name ?? t("tournament.title")}
        lead={value && <Lead tournament={value} />}
      >
        <Loaded resource={resource} what="tournament">
          {(tournament) => <Parts tournament={tournament} reload={resource.reload} />}
        </Loaded>
      </Screen>
    </div>
  );
}

function Lead({ tournament }: { tournament: Tournament }) {
  return (
    <>
      <p>{rulesText(tournament)}</p>
      <StageLine tournament={tournament} />
    </>
  );
}

/** What every part of the page gets. `reload` shows the result of the viewer's own action at once. */
export interface Shown {
  tournament: Tournament;
  reload(): void;
}

function Parts(shown: Shown) {
  const { tournament } = shown;
  const me = useMe();
  const { id, status, format, round } = tournament;
  const underWay = status === "open" || status === "running";
  return (
    <>
      {status === "finished" && <Podium tournament={tournament} />}
      <div className="tournament">
        <div className="stack">
          {underWay && <MyPart {...shown} />}
          {tournament.mayOrganise && status === "open" && <OrganiserTools {...shown} />}
          {format === "knockout" && round > 0 && <Bracket tournament={tournament} />}
          <EntrantTable {...shown} />
          {round > 0 && <Pairings {...shown} />}
        </div>
        <div className="stack">
          {(status === "open" || (underWay && format === "arena")) && <Invite id={id} />}
          {me && (
            <Chat group={id} title={t("tournament.chat.title")} hint={t("tournament.chat.hint")} />
          )}
          {tournament.mayOrganise && status !== "open" && <OrganiserTools {...shown} />}
          <Acts tournament={tournament} />
          <About tournament={tournament} />
        </div>
      </div>
    </>
  );
}

function Invite({ id }: { id: string }) {
  return (
    <Panel title={t("tournament.invite")}>
      <div className="stack centred">
        <QrCode path={path`/tournament/${id}`}>{(link) => <CopyButton link={link} />}</QrCode>
      </div>
    </Panel>
  );
}
