import { useState } from "react";
import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { CopyButton } from "../design/CopyButton";
import { type Entered, Field, Form } from "../design/Form";
import { QrCode } from "../design/QrCode";
import { Panel } from "../design/Screen";
import { Loaded } from "../design/States";
import { apiUrl, request } from "../protocol/requests";
import type { NewSignupCode } from "../protocol/values";
import { useSite } from "../site/site";
import { momentText } from "../text/format";
import { t } from "../text/messages";

export function SignupCodes() {
  const codes = useSteady(useResource(apiUrl("GET /moderation/signup-codes", {})));
  const [made, setMade] = useState<NewSignupCode | null>(null);
  const [run] = useTask();
  const inUse = useSite().registration === "code";
  async function make(entered: Entered): Promise<void> {
    const body = {
      reason: entered("reason"),
      uses: Number(entered("uses")),
      days: Number(entered("days")),
    };
    setMade(await request("POST /moderation/signup-codes", { body }));
    codes.reload();
  }
  async function revoke(id: string): Promise<void> {
    await request("DELETE /moderation/signup-codes/{id}", { id });
    if (made?.id === id) setMade(null);
    codes.reload();
  }
  return (
    <Panel title={t("admin.codes.title")}>
      {!inUse && <p className="aside">{t("admin.codes.unused")}</p>}
      {made && (
        <div className="secret stack" role="alert">
          <strong>{t("admin.codes.warning")}</strong>
          <code className="secret-text">{made.code}</code>
          <QrCode path={`/register#${made.code}`} />
          <div className="cluster">
            <CopyButton link={made.link} look="primary" />
            <Button look="quiet" onClick={() => setMade(null)}>
              {t("secret.done")}
            </Button>
          </div>
        </div>
      )}
      {inUse && (
        <Form
          onSubmit={make}
          buttons={
            <Button type="submit" look="primary">
              {t("admin.codes.make")}
            </Button>
          }
        >
          <Field label={t("admin.codes.reason")} name="reason" maxLength={500} />
          <div className="pair">
            <Field
              label={t("admin.codes.uses")}
              name="uses"
              type="number"
              min={1}
              max={10000}
              defaultValue={30}
            />
            <Field
              label={t("admin.codes.days")}
              name="days"
              type="number"
              min={1}
              max={365}
              defaultValue={7}
            />
          </div>
        </Form>
      )}
      <Loaded resource={codes} what="codes">
        {({ items }) =>
          items.length > 0 && (
            <ul className="rows" aria-label={t("admin.codes.title")}>
              {items.map(({ id, reason, uses, used, expiresAt }) => (
                <li key={id}>
                  <div className="grow">
                    <bdi className="announcement">{reason}</bdi>
                    <p className="aside">
                      {t("admin.codes.state", { used, uses, when: momentText(expiresAt) })}
                    </p>
                  </div>
                  <Button look="small quiet" onClick={() => run(() => revoke(id))}>
                    {t("admin.codes.revoke")}
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
