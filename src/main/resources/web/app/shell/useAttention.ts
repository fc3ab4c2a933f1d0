import { useEffect, useRef } from "react";
import { useApp, useMe } from "../client/appState";
import { notify } from "../client/notifications";
import { usePath } from "../client/router";
import { useStore } from "../client/store";
import { screenTitle } from "../design/Screen";
import { pushChoice } from "../notices/push";
import { useSite } from "../site/site";
import { callsOn } from "../state/calls";
import { factsText } from "../text/format";

/** Tells of the player's turn or a challenge in the tab's title, and by notification if away. */
export function useAttention(): void {
  const title = useStore(screenTitle);
  const here = usePath();
  const me = useMe();
  const { name } = useSite();
  const calls = callsOn(
    useApp((state) => state.games),
    useApp((state) => state.inbox),
    here,
  );
  const told = useRef(new Set<string>());

  useEffect(() => {
    document.title = factsText([calls[0] && `● ${calls[0].headline}`, title, name]);
    for (const call of calls.filter(({ key }) => !told.current.has(key))) {
      told.current.add(call.key);
      if (!document.hasFocus() && me && pushChoice(me.id) !== false) void notify(call);
    }
  });
}
