import { useState } from "react";
import { useApp } from "../client/appState";
import { byUrgency } from "../state/challenges";
import { t } from "../text/messages";
import { ChallengeBanner } from "./Offers";

/** The open challenges. The style sheet folds away all but the first few, or on a phone the first. */
export function Challenges({ inGame }: { inGame: boolean }) {
  const challenges = byUrgency(
    useApp((state) => state.inbox.challenges),
    inGame,
  );
  const [unfolded, setUnfolded] = useState(false);
  if (unfolded && challenges.length < 2) setUnfolded(false);
  if (challenges.length === 0) return null;
  return (
    <div className={unfolded ? "challenges" : "challenges folded"}>
      {challenges.map((challenge) => (
        <ChallengeBanner key={challenge.challenge} offer={challenge} />
      ))}
      {challenges.length > 1 && (
        <button
          type="button"
          className="challenges-fold"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded
            ? t("challenge.showFewer")
            : t("challenge.showAll", { count: challenges.length })}
        </button>
      )}
    </div>
  );
}
