import { useEffect, useState } from "react";

const TICK_MS = 250;

/** The time, with a new render often enough for a clock that shows seconds. */
export function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
