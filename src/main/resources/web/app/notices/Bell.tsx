import { useApp } from "../client/appState";
import { usePath } from "../client/router";
import { useStore } from "../client/store";
import { Icon } from "../design/Icon";
import { Link } from "../design/Link";
import { outOfSight } from "../state/notices";
import { numberText } from "../text/format";
import { t } from "../text/messages";
import { view } from "./view";

export function Bell() {
  const { unread } = useApp((state) => state.notices);
  const count = outOfSight(unread, useStore(view)).length;
  const label = count === 0 ? t("notices.title") : t("notices.bell", { count });
  return (
    <Link
      className="icon-button bell"
      to="/notices"
      aria-label={label}
      title={label}
      aria-current={usePath() === "/notices" ? "page" : undefined}
    >
      <Icon name="bell" />
      {count > 0 && <span className="tag urgent">{numberText(count)}</span>}
    </Link>
  );
}
