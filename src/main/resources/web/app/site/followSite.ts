import { appState } from "../client/appState";
import { request } from "../protocol/requests";
import { site } from "./site";

const POLL_MS = 5000;

function paint(): void {
  const { accent } = site.get();
  const { style } = document.documentElement;
  style.setProperty("--accent-on-light", accent?.onLight ?? "");
  style.setProperty("--accent-on-dark", accent?.onDark ?? "");
}

const isOnline = () => appState.get().session.link === "online";

async function poll(): Promise<void> {
  if (!document.hidden && !isOnline()) {
    const latest = await request("GET /site", {}).catch(() => null);
    // A socket that has opened meanwhile may have brought newer news.
    if (latest && !isOnline()) site.set(latest);
  }
  setTimeout(poll, POLL_MS);
}

/** Keeps the site current. A socket is told of each change, and a page that has none asks. */
export function followSite(): void {
  site.subscribe(paint);
  paint();
  setTimeout(poll, POLL_MS);
}
