import { Link } from "../design/Link";
import { Panel } from "../design/Screen";
import type { Notice } from "../protocol/values";
import { t } from "../text/messages";
import { NoticeRow } from "./NoticeRow";

const SHOWN = 3;

/** The newest unread notices, for the pages on which a returning player lands. */
export function News({ notices }: { notices: readonly Notice[] }) {
  const more = notices.length > SHOWN && <Link to="/notices">{t("notices.seeAll")}</Link>;
  return (
    <Panel title={t("lobby.missed.title")} aside={more}>
      <ul className="rows" aria-label={t("lobby.missed.title")}>
        {notices.slice(0, SHOWN).map((notice) => (
          <NoticeRow key={notice.id} notice={notice} />
        ))}
      </ul>
    </Panel>
  );
}
