import { Store, useStore } from "../client/store";
import type { Site } from "../protocol/values";

/** The server writes it into the page, so that the first paint has the club's name and colour. */
function initial(): Site {
  return JSON.parse(
    document.querySelector<HTMLMetaElement>("[name=wardroom-site]")?.content ?? "{}",
  );
}

export const site = new Store<Site>(initial());

export function useSite(): Site {
  return useStore(site);
}
