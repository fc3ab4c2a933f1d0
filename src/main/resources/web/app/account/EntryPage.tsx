import { useAccess } from "../client/access";
import { useApp, useMe } from "../client/appState";
import { useQuery } from "../client/router";
import { Link } from "../design/Link";
import { Screen } from "../design/Screen";
import { Empty, Loading } from "../design/States";
import { API, path } from "../protocol/http";
import { PasswordForm } from "./PasswordForm";

const MODES = {
  login: {
    title: "Log in",
    lead: "Welcome back aboard.",
    other: { question: "No account yet?", to: "/register", label: "Register" },
  },
  register: {
    title: "Register",
    lead: "A name and a password earn you a rating. No e-mail address is needed.",
    other: { question: "Already have an account?", to: "/login", label: "Log in" },
  },
};

/** Only a page of this site, so that a link cannot send someone elsewhere after logging in. */
function pageAfter(next: string | null): string {
  return next && /^\/([a-z]|$)/.test(next) ? next : "/lobby";
}

/** The code comes from the address, where anyone can write, so it is never shown itself. */
function problemText(code: string, provider: string): string {
  switch (code) {
    case "sso-unavailable":
      return `${provider} is not answering, so it cannot log you in just now. Try again in a moment.`;
    case "sso-failed":
      return "The login was cancelled, took too long, or was refused. Try again.";
    case "banned":
      return "A moderator has banned that account, so it cannot log in.";
    case "rate-limited":
      return "There have been too many logins from your network. Wait a minute, then try again.";
    default:
      return "Something went wrong while logging you in. Try again.";
  }
}

export function EntryPage({ mode }: { mode: keyof typeof MODES }) {
  const known = useApp((state) => state.session.known);
  const { passwords, sso } = useAccess().logins;
  const { title, lead, other } = MODES[passwords ? mode : "login"];
  const query = useQuery();
  const next = pageAfter(query.get("next"));
  const problem = query.get("problem");
  if (!known) {
    return (
      <Screen title={title} width="narrow">
        <Loading what="the ways to log in" />
      </Screen>
    );
  }
  return (
    <Screen title={title} lead={lead} width="narrow">
      {problem && (
        <p className="problem" role="alert">
          {problemText(problem, sso ?? "The login provider")}
        </p>
      )}
      {sso && <SingleSignOn provider={sso} next={next} only={!passwords} />}
      {passwords && (
        <>
          <PasswordForm registering={mode === "register"} next={next} />
          <p className="centred">
            {other.question} <Link to={other.to + path`?next=${next}`}>{other.label}</Link>
          </p>
        </>
      )}
      {!passwords && !sso && (
        <Empty title="This server has no accounts" hint="Everyone here plays as a guest.">
          <Link className="button primary" to={next}>
            Carry on
          </Link>
        </Empty>
      )}
    </Screen>
  );
}

function SingleSignOn({ provider, next, only }: { provider: string; next: string; only: boolean }) {
  const me = useMe();
  return (
    <div className="panel">
      <a
        className={only ? "button primary sign-on" : "button sign-on"}
        href={API + path`/sso/login?next=${next}`}
      >
        Continue with {provider}
      </a>
      <p className="aside centred">
        Your first login makes your account here
        {me?.kind === "guest" && ", and keeps the games you played as a guest"}.
      </p>
    </div>
  );
}
