import { logOut } from "../client/session";
import { Button } from "../design/Button";
import { Panel } from "../design/Screen";
import { usePrompt } from "../design/usePrompt";
import { t } from "../text/messages";
import { OwnData } from "./OwnData";

/** What a ban leaves to a player: their data, and the way out. */
export function BannedAccount() {
  const [ask, dialog] = usePrompt();
  const leaving = {
    title: t("account.logOut.title"),
    consequence: t("account.banned.logOut"),
    yes: t("account.logOut"),
    onYes: () => logOut(),
  };
  return (
    <>
      <Panel title={t("account.banned.title")}>
        <p className="aside">{t("account.banned.text")}</p>
        <div className="cluster">
          <Button onClick={() => ask(leaving)}>{t("account.logOut")}</Button>
        </div>
        {dialog}
      </Panel>
      <OwnData />
    </>
  );
}
