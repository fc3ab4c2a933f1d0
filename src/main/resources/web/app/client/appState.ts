import { useSyncExternalStore } from "react";
import type { Player } from "../protocol/values";
import type { Action } from "../state/actions";
import { type AppState, INITIAL_STATE, reduceApp } from "../state/app";
import { Store } from "./store";

export const appState = new Store(INITIAL_STATE);

export function dispatch(action: Action): void {
  appState.set(reduceApp(appState.get(), action, Date.now()));
}

/** @param select must return a part of the state or a primitive, never a new object */
export function useApp<T>(select: (state: AppState) => T): T {
  return useSyncExternalStore(appState.subscribe, () => select(appState.get()));
}

export function useMe(): Player | null {
  return useApp((state) => state.session.player);
}

/** Which connection this is, or 0 while there is none. Subscriptions depend on it. */
export function useEpoch(): number {
  return useApp(({ session }) => (session.link === "online" ? session.epoch : 0));
}
