import { Button } from "../design/Button";
import { t } from "../text/messages";
import type { usePager } from "./useLive";

export function Pager({
  pager,
  next,
}: {
  pager: ReturnType<typeof usePager>;
  next: string | null;
}) {
  if (pager.first && !next) return null;
  return (
    <div className="cluster spread">
      <Button look="small quiet" disabled={pager.first} onClick={pager.back}>
        {t("tournament.page.previous")}
      </Button>
      <Button look="small quiet" disabled={!next} onClick={() => next && pager.forward(next)}>
        {t("tournament.page.next")}
      </Button>
    </div>
  );
}
