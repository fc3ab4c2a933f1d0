import { useState } from "react";
import { useMe } from "../client/appState";
import { navigate } from "../client/router";
import { logIn, register } from "../client/session";
import { Button } from "../design/Button";
import { type Entered, Field, Form, NAME_RULE } from "../design/Form";
import { SignalHoist } from "../design/SignalHoist";

const PASSWORD_RULE = "At least 8 characters. Only an admin can reset it, so keep it safe.";

export function PasswordForm({ registering, next }: { registering: boolean; next: string }) {
  const me = useMe();
  const [name, setName] = useState("");

  async function enter(entered: Entered): Promise<void> {
    await (registering ? register : logIn)(entered("name").trim(), entered("password"));
    navigate(next, { replace: true });
  }

  return (
    <div className="panel">
      <SignalHoist word={name || "Ahoy"} />
      <Form
        onSubmit={enter}
        buttons={
          <Button type="submit" look="primary large grow">
            {registering ? "Register" : "Log in"}
          </Button>
        }
      >
        <Field
          label="Name"
          name="name"
          hint={registering ? NAME_RULE : undefined}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          onChange={(event) => setName(event.target.value)}
        />
        <Field
          label="Password"
          name="password"
          type="password"
          hint={registering ? PASSWORD_RULE : undefined}
          autoComplete={registering ? "new-password" : "current-password"}
        />
        {me?.kind === "guest" && (
          <p className="aside">
            {registering
              ? "You keep the games you played as "
              : "Logging in leaves behind the games you played as "}
            <bdi>{me.name}</bdi>.
          </p>
        )}
      </Form>
    </div>
  );
}
