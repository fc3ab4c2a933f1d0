import { useEffect, useRef } from "react";
import { NeedsPlayer } from "../account/NeedsPlayer";
import { useApp, useMe } from "../client/appState";
import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Screen } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { apiUrl } from "../protocol/requests";
import { t } from "../text/messages";
import { markNotices } from "./followNotices";
import { NoticeRow } from "./NoticeRow";
import { PushSwitch } from "./PushSwitch";

/** All that the server keeps. */
const KEPT = 100;

export function NoticesPage() {
  const me = useMe();
  return (
    <Screen title={t("notices.title")} width="narrow">
      <NeedsPlayer>
        {me && <NoticeList key={me.id} />}
        {me && <PushSwitch key={`push ${me.id}`} me={me} />}
      </NeedsPlayer>
    </Screen>
  );
}

function NoticeList() {
  const list = useSteady(useResource(apiUrl("GET /me/notices", { query: { limit: KEPT } })));
  const { unread } = useApp((state) => state.notices);
  const fetchedFor = useRef(unread);
  const [run, busy] = useTask();
  const { reload } = list;

  useEffect(() => {
    if (fetchedFor.current !== unread) reload();
    fetchedFor.current = unread;
  }, [unread, reload]);

  return (
    <section className="panel">
      <Loaded resource={list} what="notices">
        {({ items }) => {
          if (items.length === 0)
            return <Empty title={t("notices.none")} hint={t("notices.hint")} />;
          const shownUnread = items.filter((notice) => !notice.read);
          return (
            <>
              <div className="cluster spread">
                <h2>
                  {shownUnread.length > 0
                    ? t("notices.unread", { count: shownUnread.length })
                    : t("notices.allRead")}
                </h2>
                <Button
                  look="small"
                  disabled={shownUnread.length === 0}
                  aria-busy={busy}
                  onClick={() => run(() => markNotices("read", shownUnread).then(reload))}
                >
                  {t("notices.markAllRead")}
                </Button>
              </div>
              <ul className="rows" aria-label={t("notices.title")}>
                {items.map((notice) => (
                  <NoticeRow key={notice.id} notice={notice} />
                ))}
              </ul>
            </>
          );
        }}
      </Loaded>
    </section>
  );
}
