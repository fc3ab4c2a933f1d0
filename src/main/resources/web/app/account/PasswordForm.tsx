import { type FormEvent, useState } from "react";
import { useMe } from "../client/appState";
import { navigate } from "../client/router";
import { logIn, register } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { SignalHoist } from "../design/SignalHoist";
import { asRefusal } from "../protocol/refusal";

export function PasswordForm({ registering, next }: { registering: boolean; next: string }) {
  const me = useMe();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const [run, busy] = useTask((error) => setProblem(asRefusal(error).message));
  const submit = registering ? register : logIn;

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    setProblem(null);
    run(() => submit(name.trim(), password).then(() => navigate(next, { replace: true })));
  }

  return (
    <form className="panel" onSubmit={onSubmit}>
      <SignalHoist word={name || "Ahoy"} />
      <label className="field">
        <span className="caption">Name</span>
        <input
          className="input"
          required
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {registering && <span className="aside">2 to 24 characters, in any script.</span>}
      </label>
      <label className="field">
        <span className="caption">Password</span>
        <input
          className="input"
          required
          type="password"
          autoComplete={registering ? "new-password" : "current-password"}
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        {registering && (
          <span className="aside">
            At least 8 characters. Only an admin can reset it, so keep it safe.
          </span>
        )}
      </label>
      {me?.kind === "guest" && (
        <p className="aside">
          {registering
            ? "You keep the games you played as "
            : "Logging in leaves behind the games you played as "}
          <bdi>{me.name}</bdi>.
        </p>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <Button type="submit" look="primary large" aria-busy={busy}>
        {registering ? "Register" : "Log in"}
      </Button>
    </form>
  );
}
