import { useEffect, useId, useRef, useState } from "react";
import { useAccess } from "../client/access";
import { useNow } from "../client/useNow";
import { useAnswer } from "../client/useResource";
import { Button } from "../design/Button";
import { CopyButton } from "../design/CopyButton";
import { QrCode } from "../design/QrCode";
import { Empty, Loaded } from "../design/States";
import { path } from "../protocol/http";
import { request } from "../protocol/requests";
import { clockText } from "../text/format";
import { t } from "../text/messages";
import { rich } from "../text/rich";

/** Offers to log another device in as this player, and to take it to the page `next`. */
export function HandoverButton({ next = "/lobby", look }: { next?: string; look?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {t("device.title")}
      </Button>
      {open && <HandoverDialog next={next} onClose={() => setOpen(false)} />}
    </>
  );
}

function HandoverDialog({ next, onClose }: { next: string; onClose(): void }) {
  const { method, logins } = useAccess();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="dialog handover" aria-labelledby={id} onClose={onClose}>
      <div className="stack centred">
        <h2 id={id}>{t("device.title")}</h2>
        {method === "sso" ? (
          <QrCode path={path`/login?next=${next}`}>
            {() => <p>{t("device.sso", { provider: logins.sso ?? t("entry.unnamedProvider") })}</p>}
          </QrCode>
        ) : (
          <FreshCode next={next} />
        )}
        <Button onClick={() => dialog.current?.close()}>{t("device.close")}</Button>
      </div>
    </dialog>
  );
}

async function issue(next: string) {
  const { code, remainingMs } = await request("POST /me/device-codes", {});
  return { code, page: `${path`/continue?next=${next}`}#${code}`, until: Date.now() + remainingMs };
}

function FreshCode({ next }: { next: string }) {
  const issued = useAnswer(issue, next);
  const now = useNow();
  return (
    <Loaded resource={issued} what="deviceCode">
      {({ code, page, until }) =>
        now >= until ? (
          <Empty title={t("device.expired.title")} hint={t("device.expired.hint")}>
            <Button look="primary" icon="again" onClick={issued.reload}>
              {t("device.renew")}
            </Button>
          </Empty>
        ) : (
          <QrCode path={page}>
            {(link) => (
              <>
                <p>{rich("device.scan", { address: `${new URL(link).host}/continue` })}</p>
                <code className="device-code">{code}</code>
                <p className="aside">{t("device.warning", { time: clockText(until - now) })}</p>
                <CopyButton link={link} look="small quiet" />
              </>
            )}
          </QrCode>
        )
      }
    </Loaded>
  );
}
