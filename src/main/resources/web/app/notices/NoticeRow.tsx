import { complain } from "../client/toasts";
import { useTask } from "../client/useTask";
import { IconButton } from "../design/Button";
import { Link } from "../design/Link";
import type { Notice } from "../protocol/values";
import { momentText } from "../text/format";
import { t } from "../text/messages";
import { markNotices } from "./followNotices";
import { noticeWords } from "./noticeWords";

export function NoticeRow({ notice }: { notice: Notice }) {
  const [run, busy] = useTask();
  const { headline, detail, page } = noticeWords(notice);
  const markRead = () => markNotices("read", [notice]);
  return (
    <li className={notice.read ? "notice-row" : "notice-row unread"}>
      <div className="grow">
        <p className="notice-headline">
          {page ? (
            <Link to={page} onClickCapture={() => notice.read || markRead().catch(complain)}>
              {headline}
            </Link>
          ) : (
            headline
          )}
        </p>
        {detail && <p className="aside">{detail}</p>}
        <time className="aside" dateTime={new Date(notice.at).toISOString()}>
          {momentText(notice.at)}
        </time>
      </div>
      {!notice.read && (
        <IconButton
          icon="tick"
          label={t("notices.markRead")}
          aria-busy={busy}
          onClick={() => run(markRead)}
        />
      )}
    </li>
  );
}
