import { useEffect } from "react";
import { navigate } from "../client/router";
import { type Resource, useResource } from "../client/useResource";
import { apiUrl } from "../protocol/requests";
import type { Profile } from "../protocol/values";

/**
 * The profile of the player whom the address's last segment names. An address with a name is
 * replaced by one with the id, which a rename does not break.
 */
export function useProfile(nameOrId: string): Resource<Profile> {
  const profile = useResource(apiUrl("GET /players/{name}", { name: nameOrId }));
  const id = profile.value?.player.id ?? nameOrId;
  useEffect(() => {
    if (id === nameOrId) return;
    navigate(location.pathname.replace(/[^/]+\/?$/, id) + location.search, { replace: true });
  }, [id, nameOrId]);
  // The new address opens the page afresh, so nothing is offered before then.
  return id === nameOrId ? profile : { reload: profile.reload };
}
