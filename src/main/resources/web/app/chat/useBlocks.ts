import { useMe } from "../client/appState";
import { useResource } from "../client/useResource";
import { useTask } from "../client/useTask";
import { apiUrl, request } from "../protocol/requests";
import type { Player } from "../protocol/values";

export interface Blocks {
  /** The first hundred. Empty until they have loaded. */
  players: readonly Player[];
  reload(): void;
  unblock(player: Player): void;
}

/** Those whom I have blocked. */
export function useBlocks(): Blocks {
  const { value, reload } = useResource(
    useMe() ? apiUrl("GET /blocks", { query: { limit: 100 } }) : null,
  );
  const [run] = useTask();
  return {
    players: value?.items ?? [],
    reload,
    unblock: ({ id }) => run(() => request("DELETE /blocks/{name}", { name: id }).then(reload)),
  };
}
