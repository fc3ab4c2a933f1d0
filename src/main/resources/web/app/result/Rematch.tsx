import { useApp } from "../client/appState";
import { socket } from "../client/connection";
import { navigate } from "../client/router";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { path } from "../protocol/http";
import { otherSeat, type Seat } from "../protocol/values";
import { nameAt } from "../state/gameFacts";
import type { Game } from "../state/games";
import { lookup, t } from "../text/messages";

export function Rematch({ game, you }: { game: Game; you: Seat }) {
  const [run, busy] = useTask();
  const { offeredBy, closedAs } = useApp((state) => state.inbox.rematches[game.game]) ?? {};
  const opponent = nameAt(game, otherSeat(you));
  const mine = offeredBy === you;
  const theirs = offeredBy === otherSeat(you);

  async function ask(): Promise<void> {
    const reply = await socket.request("game.rematch", { game: game.game });
    if (reply.game) navigate(path`/game/${reply.game}`);
  }
  const decline = () => run(() => socket.request("game.declineRematch", { game: game.game }));

  return (
    <>
      <p className="result-offer" aria-live="polite">
        {theirs
          ? t("rematch.theirs", { name: opponent })
          : mine
            ? t("rematch.mine", { name: opponent })
            : lookup(`rematch.closed.${closedAs}`)}
      </p>
      <div className="cluster">
        <Button
          look={mine ? "grow" : "primary grow"}
          icon={mine ? "close" : "again"}
          aria-busy={busy}
          onClick={mine ? decline : () => run(ask)}
        >
          {mine ? t("rematch.withdraw") : theirs ? t("rematch.accept") : t("rematch.offer")}
        </Button>
        {theirs && <Button onClick={decline}>{t("common.decline")}</Button>}
      </div>
    </>
  );
}
