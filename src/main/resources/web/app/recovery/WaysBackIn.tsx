import { useAccess } from "../client/access";
import { Link } from "../design/Link";
import { path } from "../protocol/http";
import { t } from "../text/messages";

/** The login page's links for somebody who has no password at hand. */
export function WaysBackIn({ next }: { next: string }) {
  const { guests, passwords } = useAccess().logins;
  return (
    <p className="cluster centred">
      {passwords && (
        <Link className="button quiet" to={path`/forgot-password?next=${next}`}>
          {t("recovery.link")}
        </Link>
      )}
      {(guests || passwords) && (
        <Link className="button quiet" to={path`/continue?next=${next}`}>
          {t("continue.link")}
        </Link>
      )}
      {passwords && (
        <Link className="button quiet" to={path`/first-login?next=${next}`}>
          {t("firstLogin.link")}
        </Link>
      )}
    </p>
  );
}
