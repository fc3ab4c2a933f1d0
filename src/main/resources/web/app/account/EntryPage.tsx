import { useAccess } from "../client/access";
import { useApp } from "../client/appState";
import { useQuery } from "../client/router";
import { Link } from "../design/Link";
import { Screen } from "../design/Screen";
import { Empty, Loading } from "../design/States";
import { path } from "../protocol/http";
import { WaysBackIn } from "../recovery/WaysBackIn";
import { LegalLinks } from "../site/SiteText";
import { useSite } from "../site/site";
import { lookup, t } from "../text/messages";
import { rich } from "../text/rich";
import { PasswordForm } from "./PasswordForm";
import { SingleSignOn } from "./SingleSignOn";
import { UnlessLoggedIn } from "./UnlessLoggedIn";

const MODES = {
  login: {
    title: "entry.login.title",
    lead: "entry.login.lead",
    other: { question: "entry.login.other", to: "/register" },
  },
  register: {
    title: "entry.register.title",
    lead: "entry.register.lead",
    other: { question: "entry.register.other", to: "/login" },
  },
} as const;

/** Only a page of this site, so that a link cannot send someone elsewhere after logging in. */
export function pageAfter(next: string | null): string {
  return next && /^\/([a-z]|$)/.test(next) ? next : "/lobby";
}

/** The code comes from the address, where anyone can write, so it is never shown itself. */
function problemText(code: string, sso: string | null): string {
  const provider = sso ?? t("entry.unnamedProvider");
  return lookup(`entry.problem.${code}`, { provider }) ?? t("entry.unknownProblem");
}

export function EntryPage({ mode }: { mode: keyof typeof MODES }) {
  const known = useApp((state) => state.session.known);
  const { logins, method } = useAccess();
  const { passwords, sso } = logins;
  const closed = useSite().registration === "closed";
  const shown = passwords && !closed ? mode : "login";
  const { title, lead, other } = MODES[shown];
  const query = useQuery();
  const next = pageAfter(query.get("next"));
  const reported = query.get("problem");
  // The browser's history keeps the address of a failed login after a later one has worked.
  const problem = reported === "sso-failed" && method === "sso" ? null : reported;
  if (!known) {
    return (
      <Screen title={t(title)} width="narrow">
        <Loading what="logins" />
      </Screen>
    );
  }
  const forms = (
    <Screen title={t(title)} lead={t(lead)} width="narrow">
      {problem && (
        <p className="problem" role="alert">
          {problemText(problem, sso)}
        </p>
      )}
      {closed && mode === "register" && (
        <p className="problem">{t("refusal.signup-refused.closed")}</p>
      )}
      {sso && <SingleSignOn provider={sso} next={next} only={!passwords} />}
      {passwords && (
        <>
          <PasswordForm registering={shown === "register"} next={next} />
          {!closed && (
            <p className="centred">
              {rich(other.question, { link: <Link to={other.to + path`?next=${next}`} /> })}
            </p>
          )}
        </>
      )}
      {(mode === "login" || closed) && <WaysBackIn next={next} />}
      {!passwords && <LegalLinks inForm />}
      {!passwords && !sso && (
        <Empty title={t("entry.noAccounts.title")} hint={t("entry.noAccounts.hint")}>
          <Link className="button primary" to={next}>
            {t("entry.noAccounts.continue")}
          </Link>
        </Empty>
      )}
    </Screen>
  );
  return <UnlessLoggedIn next={next}>{forms}</UnlessLoggedIn>;
}
