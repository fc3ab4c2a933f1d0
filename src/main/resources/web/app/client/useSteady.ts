import { useRef } from "react";
import type { Resource } from "./useResource";

/** The refusals which say that the last answer no longer holds. */
const GONE = /^(unknown-|forbidden$)/;

/**
 * Keeps a resource's last value on the screen while it reloads, and beside the error if that fails:
 * the screen may hold a secret that is shown only once. Its route must not change.
 */
export function useSteady<R extends Resource<unknown>>(resource: R): R {
  const last = useRef<Pick<R, "value" | "error">>(resource);
  const { value, error } = resource;
  if (value !== undefined || error) {
    last.current = { value: error && !GONE.test(error.code) ? last.current.value : value, error };
  }
  return { ...resource, value: last.current.value, error: last.current.error };
}
