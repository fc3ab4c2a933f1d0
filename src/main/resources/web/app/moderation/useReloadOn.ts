import { useEffect, useRef } from "react";

/** Reloads whenever the revision changes. */
export function useReloadOn(revision: string, reload: () => void): void {
  const seen = useRef(revision);
  useEffect(() => {
    if (seen.current !== revision) reload();
    seen.current = revision;
  }, [revision, reload]);
}
