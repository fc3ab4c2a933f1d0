import { useState } from "react";
import { Button } from "../design/Button";
import { t } from "../text/messages";
import { useSite } from "./site";

export function SiteBanners({ inGame }: { inGame: boolean }) {
  const { announcement, maintenance } = useSite();
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (dismissed !== null && dismissed !== announcement) setDismissed(null);
  return (
    <>
      {announcement && announcement !== dismissed && (
        <div className="banner">
          <p className="grow announcement" dir="auto">
            {announcement}
          </p>
          <Button look="small quiet" onClick={() => setDismissed(announcement)}>
            {t("site.dismiss")}
          </Button>
        </div>
      )}
      {maintenance && !inGame && (
        <div className="banner">
          <p className="grow">{t("site.maintenance")}</p>
        </div>
      )}
    </>
  );
}
