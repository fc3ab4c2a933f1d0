import { useState } from "react";
import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { Button } from "../design/Button";
import type { Prompt } from "../design/FormDialog";
import { Panel } from "../design/Screen";
import { Loaded } from "../design/States";
import { usePrompt } from "../design/usePrompt";
import { apiUrl } from "../protocol/requests";
import { CurrentPassword } from "../settings/Credentials";
import { dateText } from "../text/format";
import { t } from "../text/messages";
import { RecoverySecret } from "./NewRecoveryCode";
import { makeRecoveryCode, newCode } from "./newCode";

export function RecoveryCodePanel() {
  const status = useSteady(useResource(apiUrl("GET /me/recovery-code", {})));
  const [code, setCode] = useState<string | null>(null);
  const [ask, dialog] = usePrompt();

  const prompt = (): Prompt => ({
    title: t("recovery.code.ask"),
    consequence: t("recovery.code.replaces"),
    fields: <CurrentPassword />,
    yes: t("recovery.code.yes"),
    async onYes(entered) {
      setCode(await makeRecoveryCode(entered("current")));
      newCode.set(null);
      status.reload();
    },
  });

  return (
    <Panel title={t("recovery.code.title")}>
      {code ? (
        <RecoverySecret code={code} onDone={() => setCode(null)} />
      ) : (
        <Loaded resource={status} what="recoveryCode">
          {({ createdAt }) => (
            <>
              <p className="aside">
                {createdAt === null
                  ? t("recovery.code.none")
                  : t("recovery.code.made", { date: dateText(createdAt) })}
              </p>
              <div className="cluster">
                <Button onClick={() => ask(prompt())}>{t("recovery.code.make")}</Button>
              </div>
            </>
          )}
        </Loaded>
      )}
      {dialog}
    </Panel>
  );
}
