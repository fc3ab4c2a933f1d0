import { type ReactNode, useEffect, useRef } from "react";
import { useQuery } from "../client/router";
import { setChatInSight } from "./view";

/** On a phone a game's chat is below the boards. Its notice stays unread until it is scrolled to. */
export function ChatInSight({ children }: { children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const askedFor = useQuery().get("show") === "chat";

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setChatInSight((entries.at(-1)?.intersectionRatio ?? 0) >= 0.5),
      { threshold: 0.5 },
    );
    if (box.current) observer.observe(box.current);
    return () => {
      observer.disconnect();
      setChatInSight(false);
    };
  }, []);

  useEffect(() => {
    // A frame later, because a new page first scrolls to its top.
    if (askedFor) requestAnimationFrame(() => box.current?.scrollIntoView({ block: "nearest" }));
  }, [askedFor]);

  return <div ref={box}>{children}</div>;
}
