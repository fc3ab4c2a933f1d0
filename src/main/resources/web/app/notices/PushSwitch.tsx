import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { useTask } from "../client/useTask";
import { Panel } from "../design/Screen";
import { Loaded } from "../design/States";
import { apiUrl } from "../protocol/requests";
import type { Player } from "../protocol/values";
import { t } from "../text/messages";
import { switchPushOff, switchPushOn } from "./push";
import { pushObstacle } from "./pushSupport";

/** The switch for this browser's pushes, or the reason why there can be none. */
export function PushSwitch({ me }: { me: Player }) {
  const setup = useSteady(useResource(apiUrl("GET /me/push", {})));
  const [run, busy] = useTask();
  const obstacle = pushObstacle();

  return (
    <Panel title={t("push.title")}>
      <Loaded resource={setup} what="push">
        {({ publicKey, subscribed }) => {
          if (!publicKey) return <p className="aside">{t("refusal.forbidden.push-off")}</p>;
          if (obstacle) return <p className="aside">{t(`push.obstacle.${obstacle}`)}</p>;
          const on = subscribed && Notification.permission === "granted";
          const flip = () => (on ? switchPushOff : switchPushOn)(me.id).finally(setup.reload);
          return (
            <>
              <button
                type="button"
                role="switch"
                className="switch"
                aria-checked={on}
                aria-busy={busy}
                onClick={() => run(flip)}
              >
                {t("push.switch")}
              </button>
              <p className="aside">{t("push.explanation")}</p>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
