import { Suspense, useEffect, useRef } from "react";
import { loginChanges } from "../client/loginChanges";
import { usePath } from "../client/router";
import { useStore } from "../client/store";
import { Loading } from "../design/States";
import { NewRecoveryCode } from "../recovery/NewRecoveryCode";
import { Banners } from "./Banners";
import { Guard } from "./Guard";
import { Horizon } from "./Horizon";
import { Masthead } from "./Masthead";
import { play, screenFor } from "./routes";
import { Toasts } from "./Toasts";
import { useAttention } from "./useAttention";

function layoutOf(path: string): string {
  if (path.startsWith("/game/")) return "in-game";
  return /^\/screen(\/|$)/.test(path) ? "on-wall" : "";
}

export function App() {
  const path = usePath();
  const { takeovers } = useStore(loginChanges);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useAttention();
  useEffect(() => void play.fetch(), []);

  // As after a real page load, a new screen is read from its top, unless it has taken the focus.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <div className={`app ${layoutOf(path)}`}>
      <Masthead onSkip={() => main.current?.focus()} />
      <Banners />
      <main ref={main} tabIndex={-1}>
        <NewRecoveryCode />
        <Guard key={`${takeovers} ${path}`}>
          <Suspense fallback={<Loading what="page" />}>{screenFor(path)}</Suspense>
        </Guard>
      </main>
      <Horizon />
      <Toasts />
    </div>
  );
}
