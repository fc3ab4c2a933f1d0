import { useState } from "react";
import { useMe } from "../client/appState";
import { useFragment } from "../client/useFragment";
import { API, path } from "../protocol/http";
import { useSite } from "../site/site";
import { t } from "../text/messages";
import { SignupCodeField } from "./SignupCodeField";

/** The server reads it when the provider sends the browser back. */
function leaveCode(code: string): void {
  const value = code.normalize("NFKC").replace(/[^a-z0-9]/gi, "");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `wardroom_signup=${value}; path=${API}/sso; max-age=1800; samesite=lax`;
}

export function SingleSignOn({
  provider,
  next,
  only,
}: {
  provider: string;
  next: string;
  only: boolean;
}) {
  const me = useMe();
  const { registration } = useSite();
  const linked = useFragment();
  const [typed, setTyped] = useState<string | null>(null);
  const byCode = registration === "code";
  return (
    <div className="panel">
      {byCode && (
        <SignupCodeField
          hint={t("entry.sso.signupCode")}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      <a
        className={only ? "button primary wrapping" : "button wrapping"}
        href={API + path`/sso/login?next=${next}`}
        onClick={() => byCode && leaveCode(typed ?? linked)}
      >
        {t("entry.sso.continue", { provider })}
      </a>
      {registration !== "closed" && (
        <p className="aside centred">
          {t(me?.kind === "guest" ? "entry.sso.firstAsGuest" : "entry.sso.first")}
        </p>
      )}
    </div>
  );
}
