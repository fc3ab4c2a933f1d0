/** The four ways to a game against a person. Each asks for terms. */
import { socket } from "../client/connection";
import { joinQueue, openGame } from "../client/openGame";
import { prefer, preferences } from "../client/preferences";
import { navigate } from "../client/router";
import { ensurePlayer } from "../client/session";
import { PlayerName } from "../design/PlayerName";
import { Screen } from "../design/Screen";
import { Loaded } from "../design/States";
import type { Terms } from "../protocol/values";
import { useProfile } from "../records/useProfile";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { TermsForm } from "./TermsForm";

const ONE_DAY_SECONDS = 86_400;

export function QuickSetupPage() {
  function start(quick: Terms): Promise<void> {
    prefer({ quick });
    return joinQueue(quick);
  }
  return (
    <Screen title={t("common.quickPlay")} lead={t("setup.quick.lead")} width="narrow">
      <TermsForm
        initial={preferences.get().quick}
        action={t("common.findOpponent")}
        onSubmit={start}
      />
    </Screen>
  );
}

export function FriendSetupPage() {
  function start(friend: Terms): Promise<void> {
    prefer({ friend });
    return openGame({ ...friend, private: true });
  }
  return (
    <Screen title={t("common.inviteFriend")} lead={t("setup.friend.lead")} width="narrow">
      <TermsForm
        initial={preferences.get().friend}
        action={t("setup.friend.start")}
        onSubmit={start}
      />
    </Screen>
  );
}

export function TableSetupPage() {
  return (
    <Screen title={t("common.openTable")} lead={t("setup.table.lead")} width="narrow">
      <TermsForm
        initial={preferences.get().quick}
        action={t("setup.table.start")}
        onSubmit={(terms) => openGame({ ...terms, private: false })}
      />
    </Screen>
  );
}

export function ChallengePage({ name }: { name: string }) {
  async function send(to: string, terms: Terms): Promise<void> {
    await ensurePlayer();
    await socket.request("challenge.create", { ...terms, to });
    // A quick opponent may have accepted already, and the game must stay on the screen.
    if (location.pathname.startsWith("/challenge/")) navigate("/lobby", { replace: true });
  }
  return (
    <Screen title={t("setup.challenge.title")} width="narrow">
      <Loaded resource={useProfile(name)} what="player">
        {({ player, online, banned }) =>
          banned ? (
            <p>{t("profile.banned")}</p>
          ) : (
            <>
              <p className="cluster">
                {rich(online ? "setup.challenge.online" : "setup.challenge.away", {
                  player: <PlayerName player={player} />,
                })}
              </p>
              <TermsForm
                initial={{
                  ruleset: "classic",
                  rated: true,
                  turnSeconds: online ? 30 : ONE_DAY_SECONDS,
                }}
                against={player}
                action={t("setup.challenge.start")}
                onSubmit={(terms) => send(player.id, terms)}
              />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
