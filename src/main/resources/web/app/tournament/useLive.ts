/** Keeps a tournament's page and the big screen current, within a budget of bytes. */

import { useCallback, useEffect, useState } from "react";
import { useApp, useEpoch } from "../client/appState";
import { socket } from "../client/connection";
import { loginChanges } from "../client/loginChanges";
import { useCurrent } from "../client/names";
import { useStore } from "../client/store";
import { tournamentChanges } from "../client/tournamentChanges";
import { type Resource, useAnswer } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { http } from "../protocol/http";
import { type ApiUrl, apiUrl } from "../protocol/requests";
import type { Tournament } from "../protocol/values";
import { Budget, leastGapMs } from "./budget";

const POLL_MS = 3000;
const RETRY_MS = 5000;
const budget = new Budget();

async function fetchCounted(route: string): Promise<never> {
  const answer = await http<never>("GET", route);
  budget.spend(new Blob([JSON.stringify(answer)]).size, Date.now());
  return answer;
}

/**
 * Fetches again when `refreshes` changes, and after a failure, since the next change can be days
 * away. The last answer stays through a failure or a new route.
 */
export function useLive<T>(route: ApiUrl<T> | null, refreshes: number): Resource<T> {
  const steady = useSteady(useAnswer<T>(fetchCounted, route, refreshes));
  const { error, reload } = steady;
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error, reload]);
  return { ...steady, value: useCurrent(steady.value) };
}

/** A count that rises while `wanted`, at most every `gapMs` and only as the budget allows. */
export function useBeat(wanted: boolean, gapMs: number): [beat: number, beatNow: () => void] {
  const [last, setLast] = useState(() => ({ count: 0, at: Date.now() }));
  const beatNow = useCallback(
    () => setLast(({ count }) => ({ count: count + 1, at: Date.now() })),
    [],
  );
  useEffect(() => {
    if (!wanted) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tryBeat(): void {
      const now = Date.now();
      const wait = document.hidden ? gapMs : Math.max(budget.waitMs(now), last.at + gapMs - now);
      if (wait > 0) timer = setTimeout(tryBeat, wait);
      else beatNow();
    }
    tryBeat();
    return () => clearTimeout(timer);
  }, [wanted, gapMs, last, beatNow]);
  return [last.count, beatNow];
}

/** The socket says when to fetch it again. A visitor who has none asks every few seconds. */
export function useTournament(id: string): Resource<Tournament> {
  const epoch = useEpoch();
  const linked = useApp((state) => state.session.link === "online");
  const { players: logins } = useStore(loginChanges);
  const change = useStore(tournamentChanges);
  const [shown, setShown] = useState<{ revision: number; entrants: number } | null>(null);
  const told = linked && change?.tournament === id;
  const [beat, beatNow] = useBeat(
    !told || change.revision !== shown?.revision,
    Math.max(told ? 0 : POLL_MS, leastGapMs(shown?.entrants ?? 0)),
  );
  const { value, error } = useLive(apiUrl("GET /tournaments/{id}", { id }), beat + logins);

  useEffect(() => setShown(value && !error ? value : null), [value, error]);
  useEffect(() => {
    if (!epoch) return;
    socket.request("tournament.watch", { tournament: id }).then(
      ({ revision }) => tournamentChanges.set({ tournament: id, revision }),
      // The page then goes on asking.
      () => tournamentChanges.set(null),
    );
    return () => socket.tell("tournament.unwatch", { tournament: id });
  }, [epoch, id]);
  return { value, error, reload: beatNow };
}

/** The pages of a list that have been turned, by their cursors. */
export function usePager() {
  const [cursors, setCursors] = useState<readonly string[]>([]);
  const after = cursors.at(-1);
  const query: { after?: string } = after ? { after } : {};
  return {
    query,
    first: cursors.length === 0,
    forward: (next: string) => setCursors(next === after ? cursors : [...cursors, next]),
    back: () => setCursors(cursors.slice(0, -1)),
  };
}
