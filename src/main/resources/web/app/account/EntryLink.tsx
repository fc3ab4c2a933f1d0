import type { ReactNode } from "react";
import { useAccess, useHasAccounts } from "../client/access";
import { currentAddress } from "../client/router";
import { Link } from "../design/Link";
import { path } from "../protocol/http";

/** A link to log in or register, which comes back to this page afterwards. */
export function EntryLink({ to, className }: { to: "login" | "register"; className?: string }) {
  // Without passwords there is no registering: the first single sign-on makes the account.
  const page = useAccess().logins.passwords ? to : "login";
  if (!useHasAccounts()) return null;
  return (
    <Link className={className} to={path`/${page}?next=${currentAddress()}`}>
      {page === "login" ? "Log in" : "Register"}
    </Link>
  );
}

/** Each way to an account, as a button. */
export function EntryButtons() {
  const { passwords } = useAccess().logins;
  return (
    <>
      <EntryLink to="register" className="button primary" />
      {passwords && <EntryLink to="login" className="button" />}
    </>
  );
}

/** A sentence that begins with the way to an account, on a server that has one. */
export function EntryOffer({ children }: { children: ReactNode }) {
  if (!useHasAccounts()) return null;
  return (
    <>
      <EntryLink to="register" /> {children}
    </>
  );
}
