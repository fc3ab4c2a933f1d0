import { useEffect } from "react";
import { useAccess } from "../client/access";
import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import type { Prompt } from "../design/FormDialog";
import { Panel } from "../design/Screen";
import { Loaded } from "../design/States";
import { usePrompt } from "../design/usePrompt";
import { apiUrl, request } from "../protocol/requests";
import type { EmailStatus } from "../protocol/values";
import { CurrentPassword } from "../settings/Credentials";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { EmailField } from "./EmailField";

const POLL_MS = 5000;

/** It is left out on a server that sends no e-mail, unless there is an address to remove. */
export function EmailPanel() {
  const email = useSteady(useResource(apiUrl("GET /me/email", {})));
  const { value, error, reload } = email;
  const waiting = !!value?.pending;

  // The link is opened elsewhere, and a refusal by the mail server comes later too.
  useEffect(() => {
    if (!waiting) return;
    const timer = setInterval(() => document.hidden || reload(), POLL_MS);
    return () => clearInterval(timer);
  }, [waiting, reload]);

  if (!error && !value?.available && !value?.address && !waiting) return null;
  return (
    <Panel title={t("email.title")}>
      <Loaded resource={email} what="email">
        {(status) => <Address status={status} onChanged={reload} />}
      </Loaded>
    </Panel>
  );
}

function Address({ status, onChanged }: { status: EmailStatus; onChanged(): void }) {
  const { available, address, pending, reminders, refused } = status;
  const hasPassword = useAccess().method === "password";
  const [ask, dialog] = usePrompt();
  const [run, busy] = useTask();

  const give = (): Prompt => ({
    title: t("email.give.title"),
    consequence: t("email.give.consequence"),
    fields: (
      <>
        <EmailField defaultValue={pending ?? ""} />
        {hasPassword && <CurrentPassword />}
      </>
    ),
    yes: t("email.send"),
    onYes: (entered) =>
      request("PUT /me/email", {
        body: { address: entered("address"), password: entered("current") },
      }).then(onChanged),
  });
  const remove = (): Prompt => ({
    title: t("email.remove.title"),
    consequence: t("email.remove.consequence"),
    yes: t("email.remove"),
    onYes: () => request("DELETE /me/email", {}).then(onChanged),
  });
  const switchReminders = () =>
    request(reminders ? "DELETE /me/email/reminders" : "PUT /me/email/reminders", {}).then(
      onChanged,
    );

  return (
    <>
      <p className="aside">
        {available
          ? t(hasPassword ? "email.purpose" : "email.purposeWithoutPassword")
          : t("email.unavailable")}
      </p>
      <div className="stack email-status" role="status">
        {address && (
          <p>{rich(reminders ? "email.withReminders" : "email.withoutReminders", { address })}</p>
        )}
        {pending && !refused && <p>{rich("email.pending", { address: pending })}</p>}
        {refused && (
          <p className="problem">{rich("email.refused", { address: pending ?? address ?? "" })}</p>
        )}
      </div>
      <div className="cluster">
        {available && (
          <Button onClick={() => ask(give())}>
            {t(pending ? "email.again" : address ? "email.change" : "email.add")}
          </Button>
        )}
        {available && address && (
          <Button aria-busy={busy} onClick={() => run(switchReminders)}>
            {t(reminders ? "email.stopReminders" : "email.startReminders")}
          </Button>
        )}
        {(address || pending) && (
          <Button look="quiet" onClick={() => ask(remove())}>
            {t("email.remove")}
          </Button>
        )}
      </div>
      {dialog}
    </>
  );
}
