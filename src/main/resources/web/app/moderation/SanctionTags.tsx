import type { Dossier } from "../protocol/values";
import { t } from "../text/messages";

type Sanctions = Pick<Dossier, "banReason" | "mutedUntil" | "offBoards">;

export const isMuted = ({ mutedUntil }: Sanctions) =>
  mutedUntil !== null && mutedUntil > Date.now();

/** A tag for each sanction that a player is under. */
export function SanctionTags({ of }: { of: Sanctions }) {
  return (
    <>
      {of.banReason !== null && <span className="tag urgent">{t("dossier.banned")}</span>}
      {isMuted(of) && <span className="tag urgent">{t("dossier.muted")}</span>}
      {of.offBoards && <span className="tag urgent">{t("dossier.offBoards")}</span>}
    </>
  );
}
