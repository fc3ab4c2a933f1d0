import { Link } from "../design/Link";
import { path } from "../protocol/http";

/** A link to log in or register, which comes back to this page afterwards. */
export function EntryLink({ to, className }: { to: "login" | "register"; className?: string }) {
  return (
    <Link className={className} to={path`/${to}?next=${location.pathname + location.search}`}>
      {to === "login" ? "Log in" : "Register"}
    </Link>
  );
}
