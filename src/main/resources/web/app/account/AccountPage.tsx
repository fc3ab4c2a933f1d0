import { type FormEvent, useState } from "react";
import { useMe } from "../client/appState";
import { navigate, useQuery } from "../client/router";
import { logIn, register } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { Screen } from "../design/Screen";
import { SignalHoist } from "../design/SignalHoist";
import { path } from "../protocol/http";
import { asRefusal } from "../protocol/refusal";

const MODES = {
  login: {
    title: "Log in",
    lead: "Welcome back aboard.",
    submit: logIn,
    other: { question: "No account yet?", to: "/register", label: "Register" },
  },
  register: {
    title: "Register",
    lead: "A name and a password earn you a rating. No e-mail address is needed.",
    submit: register,
    other: { question: "Already have an account?", to: "/login", label: "Log in" },
  },
};

/** Only a page of this site, so that a link cannot send someone elsewhere after logging in. */
function pageAfter(next: string | null): string {
  return next && /^\/[a-z]/.test(next) ? next : "/lobby";
}

export function AccountPage({ mode }: { mode: keyof typeof MODES }) {
  const { title, lead, submit, other } = MODES[mode];
  const next = pageAfter(useQuery().get("next"));
  const me = useMe();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const [run, busy] = useTask((error) => setProblem(asRefusal(error).message));
  const registering = mode === "register";

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    setProblem(null);
    run(() => submit(name.trim(), password).then(() => navigate(next, { replace: true })));
  }

  return (
    <Screen title={title} lead={lead} width="narrow">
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
              At least 8 characters. It cannot be reset, so keep it safe.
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
          {title}
        </Button>
      </form>
      <p className="centred">
        {other.question} <Link to={other.to + path`?next=${next}`}>{other.label}</Link>
      </p>
    </Screen>
  );
}
