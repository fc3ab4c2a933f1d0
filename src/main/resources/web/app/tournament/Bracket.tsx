import { useEffect, useRef } from "react";
import { Panel } from "../design/Screen";
import { apiUrl } from "../protocol/requests";
import type { Tournament } from "../protocol/values";
import { t } from "../text/messages";
import { Sides } from "./Pairings";
import { useLive } from "./useLive";
import { isForThird, pairingNote, roundName } from "./words";

/** Earlier rounds would not fit. They are in the list of pairings. */
const ROUNDS_SHOWN = 4;

/** A knockout's last rounds as a tree. On a phone it scrolls sideways, a round at a time. */
export function Bracket({ tournament }: { tournament: Tournament }) {
  const { id, revision } = tournament;
  const last = tournament.rounds ?? 1;
  const fromRound = Math.max(1, last - ROUNDS_SHOWN + 1);
  const { value } = useLive(
    tournament.round < fromRound
      ? null
      : apiUrl("GET /tournaments/{id}/pairings", { id, query: { fromRound } }),
    revision,
  );
  const frame = useRef<HTMLElement>(null);
  const present = value && tournament.round - fromRound;
  useEffect(() => {
    const column = frame.current?.children[present ?? 0];
    if (column instanceof HTMLElement) frame.current?.scrollTo(column.offsetLeft, 0);
  }, [present]);
  if (!value) return null;

  const rounds = Array.from({ length: last - fromRound + 1 }, (_, index) => fromRound + index);
  const slot = (round: number, board: number) => {
    const pairing = value.items.find((each) => each.round === round && each.board === board);
    return (
      <div className="slot">
        {pairing ? (
          <Sides pairing={pairing} />
        ) : (
          <p className="aside">{t("tournament.undecided")}</p>
        )}
        {pairing && pairing.decision !== "played" && (
          <p className="aside">{pairingNote(pairing)}</p>
        )}
      </div>
    );
  };
  return (
    <Panel title={t("tournament.bracket")}>
      <section
        ref={frame}
        className="sideways bracket"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={t("tournament.bracket")}
      >
        {rounds.map((round) => (
          <div key={round}>
            <h3 className="caption">{roundName(tournament, round)}</h3>
            <ol>
              {Array.from({ length: 2 ** (last - round) }, (_, board) => board).map((board) => (
                <li key={board}>{slot(round, board)}</li>
              ))}
            </ol>
          </div>
        ))}
      </section>
      {value.items.some((pairing) => isForThird(tournament, pairing)) && (
        <div className="third-place">
          <h3 className="caption">{t("tournament.thirdPlace")}</h3>
          {slot(last, 1)}
        </div>
      )}
    </Panel>
  );
}
