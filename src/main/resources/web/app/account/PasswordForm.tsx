import { useState } from "react";
import { useMe } from "../client/appState";
import { navigate, rememberPage } from "../client/router";
import { logIn, register } from "../client/session";
import { Button } from "../design/Button";
import { type Entered, Field, Form } from "../design/Form";
import { SignalHoist } from "../design/SignalHoist";
import { offerRecoveryCode } from "../recovery/newCode";
import { LegalLinks } from "../site/SiteText";
import { useSite } from "../site/site";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { SignupCodeField } from "./SignupCodeField";

export function PasswordForm({ registering, next }: { registering: boolean; next: string }) {
  const me = useMe();
  const byCode = useSite().registration === "code";
  const [name, setName] = useState("");

  async function enter(entered: Entered): Promise<void> {
    const stillHere = rememberPage();
    const [typedName, password] = [entered("name").trim(), entered("password")];
    await (registering
      ? register(typedName, password, entered("signupCode"))
      : logIn(typedName, password));
    if (registering) await offerRecoveryCode(password);
    if (stillHere()) navigate(next, { replace: true });
  }

  return (
    <div className="panel">
      <SignalHoist word={name || t("entry.signalFlags")} />
      <Form
        onSubmit={enter}
        buttons={
          <Button type="submit" look="primary large grow">
            {registering ? t("common.register") : t("common.logIn")}
          </Button>
        }
      >
        {registering && byCode && <SignupCodeField hint={t("entry.signupCode.hint")} />}
        <Field
          label={t("entry.name")}
          name="name"
          hint={registering ? t("form.nameRule") : undefined}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          onChange={(event) => setName(event.target.value)}
        />
        <Field
          label={t("entry.password")}
          name="password"
          type="password"
          hint={registering ? t("entry.passwordRule") : undefined}
          autoComplete={registering ? "new-password" : "current-password"}
        />
        {me?.kind === "guest" && (
          <p className="aside">
            {rich(registering ? "entry.keepsGames" : "entry.leavesGames", { name: me.name })}
          </p>
        )}
        {registering && <LegalLinks inForm />}
      </Form>
    </div>
  );
}
