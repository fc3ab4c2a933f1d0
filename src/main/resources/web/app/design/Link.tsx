import type { ComponentProps, MouseEvent } from "react";
import { embedded } from "../client/embedded";
import { navigate } from "../client/router";

/** A real link that changes the screen without loading the page again. */
export function Link({ to, ...rest }: ComponentProps<"a"> & { to: string }) {
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  // Only the page that was embedded may appear in another site's frame.
  if (embedded) return <a href={to} target="_blank" rel="noreferrer" {...rest} />;
  return <a href={to} onClick={follow} {...rest} />;
}
