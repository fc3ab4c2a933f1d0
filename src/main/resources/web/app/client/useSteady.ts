import { useRef } from "react";
import type { Resource } from "./useResource";

/** Keeps a resource's last answer on the screen while it reloads. Its route must not change. */
export function useSteady<R extends Resource<unknown>>(resource: R): R {
  const answered = useRef(resource);
  if (resource.value !== undefined || resource.error) answered.current = resource;
  return { ...resource, value: answered.current.value, error: answered.current.error };
}
