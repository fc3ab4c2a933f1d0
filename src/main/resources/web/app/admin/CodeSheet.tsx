import { Button } from "../design/Button";
import { Panel } from "../design/Screen";
import type { FirstLoginSheet } from "../protocol/values";
import { useSite } from "../site/site";
import { dateText } from "../text/format";
import { t } from "../text/messages";

/** Slips to cut apart and hand out. When the page is printed, nothing else is. */
export function CodeSheet({
  sheet: { items, link, expiresAt },
  onDone,
}: {
  sheet: FirstLoginSheet;
  onDone(): void;
}) {
  const { name } = useSite();
  return (
    <Panel title={t("admin.sheet.title")}>
      <strong role="alert">{t("admin.sheet.warning")}</strong>
      <div className="cluster">
        <Button look="primary" onClick={() => print()}>
          {t("admin.sheet.print")}
        </Button>
        <Button look="quiet" onClick={onDone}>
          {t("secret.done")}
        </Button>
      </div>
      <ul className="slips" aria-label={t("admin.sheet.title")}>
        {items.map(({ player, code }) => (
          <li key={player.id}>
            <bdi className="caption">{name}</bdi>
            <strong>
              <bdi>{player.name}</bdi>
            </strong>
            <code>{code}</code>
            <p>{t("admin.sheet.steps", { link, date: dateText(expiresAt) })}</p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
