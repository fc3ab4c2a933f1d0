import { useState } from "react";
import { useAccess } from "../client/access";
import { useResource } from "../client/useResource";
import { Button } from "../design/Button";
import { type Entered, Form } from "../design/Form";
import { Redirect } from "../design/Redirect";
import { Panel, Screen } from "../design/Screen";
import { Loaded } from "../design/States";
import { apiUrl, request } from "../protocol/requests";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { EmailField } from "./EmailField";
import { ResetForm } from "./ResetForm";

/** Every way back into an account. It looks the same to everybody, whichever of them they have. */
export function ForgotPage() {
  const options = useResource(apiUrl("GET /recovery", {}));
  if (!useAccess().logins.passwords) return <Redirect to="/login" />;
  return (
    <Screen title={t("recovery.title")} width="narrow">
      <Loaded resource={options} what="logins">
        {({ email, contact }) => (
          <>
            {email && <ByEmail />}
            <Panel title={t("recovery.byCode")}>
              <ResetForm />
            </Panel>
            <Panel title={t("recovery.ask.title")}>
              <p>{contact ? rich("recovery.ask.contact", { contact }) : t("recovery.ask.host")}</p>
            </Panel>
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function ByEmail() {
  const [sentTo, setSentTo] = useState<string | null>(null);

  async function send(entered: Entered): Promise<void> {
    setSentTo(null);
    await request("POST /recovery/email", { body: { address: entered("address") } });
    setSentTo(entered("address"));
  }

  return (
    <Panel title={t("recovery.byEmail")}>
      <p className="email-status" role="status">
        {sentTo ? rich("recovery.email.sent", { address: sentTo }) : t("recovery.email.text")}
      </p>
      <Form
        onSubmit={send}
        buttons={
          <Button type="submit" look="primary">
            {t("email.send")}
          </Button>
        }
      >
        <EmailField />
      </Form>
    </Panel>
  );
}
