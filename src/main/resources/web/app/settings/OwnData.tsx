import { useAccess } from "../client/access";
import { navigate } from "../client/router";
import { deleteAccount } from "../client/session";
import { announce } from "../client/toasts";
import { Button } from "../design/Button";
import type { Prompt } from "../design/FormDialog";
import { Icon } from "../design/Icon";
import { Panel } from "../design/Screen";
import { usePrompt } from "../design/usePrompt";
import { asExpected } from "../protocol/expectation";
import { API } from "../protocol/http";
import { t } from "../text/messages";
import { CurrentPassword } from "./Credentials";

/** A guest can register in another tab while the dialog is open. */
function PasswordIfAny() {
  return useAccess().method === "password" && <CurrentPassword />;
}

function deletionPrompt(): Prompt {
  return {
    title: t("account.delete.title"),
    consequence: t("account.delete.consequence"),
    fields: <PasswordIfAny />,
    yes: t("common.deleteForGood"),
    async onYes(entered) {
      const logoutUrl = await deleteAccount(entered("current"));
      navigate("/");
      announce(t("account.delete.done"));
      if (logoutUrl) location.assign(logoutUrl);
    },
  };
}

export function OwnData() {
  const [ask, dialog] = usePrompt();
  return (
    <Panel title={t("account.data.title")}>
      <p className="aside">{t("account.data.text")}</p>
      <div className="cluster">
        <a className="button" download href={asExpected(`${API}/me/export`)}>
          <Icon name="download" />
          {t("account.data.export")}
        </a>
        <Button look="quiet" icon="warning" onClick={() => ask(deletionPrompt())}>
          {t("account.delete.button")}
        </Button>
      </div>
      {dialog}
    </Panel>
  );
}
