/** The pages that links in e-mail open. Each waits for a press, since scanners open links too. */
import { type ReactNode, useState } from "react";
import { useFragment } from "../client/useFragment";
import { Button } from "../design/Button";
import { Form } from "../design/Form";
import { Link } from "../design/Link";
import { Redirect } from "../design/Redirect";
import { Screen } from "../design/Screen";
import { request } from "../protocol/requests";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { ResetForm } from "./ResetForm";

export function ResetPage() {
  const code = useFragment();
  if (!code) return <Redirect to="/forgot-password" />;
  return (
    <Screen title={t("recovery.reset.title")} width="narrow">
      <div className="panel">
        <ResetForm code={code} />
      </div>
      <p className="centred">
        {rich("recovery.reset.again", { link: <Link to="/forgot-password" /> })}
      </p>
    </Screen>
  );
}

export function ConfirmEmailPage() {
  async function confirm(code: string): Promise<ReactNode> {
    const { name } = await request("POST /email/confirmation", { body: { code } });
    return rich("email.confirm.done", { name });
  }
  return <OnePress page="confirm" act={confirm} />;
}

export function UnsubscribePage() {
  async function unsubscribe(token: string): Promise<ReactNode> {
    await request("POST /email/unsubscribe/{token}", { token });
    return t("email.unsubscribe.done");
  }
  return <OnePress page="unsubscribe" act={unsubscribe} />;
}

interface Props {
  page: "confirm" | "unsubscribe";
  /** Resolves to what to say afterwards. */
  act(code: string): Promise<ReactNode>;
}

function OnePress({ page, act }: Props) {
  const code = useFragment();
  const [done, setDone] = useState<{ code: string; text: ReactNode }>();
  if (!code) return <Redirect to="/account" />;
  return (
    <Screen title={t(`email.${page}.title`)} width="narrow">
      <div className="panel">
        <p role="status">{done?.code === code ? done.text : t(`email.${page}.text`)}</p>
        {done?.code === code ? (
          <div className="cluster">
            <Link className="button" to="/account">
              {t("account.manage")}
            </Link>
          </div>
        ) : (
          <Form
            key={code}
            onSubmit={async () => setDone({ code, text: await act(code) })}
            buttons={
              <Button type="submit" look="primary">
                {t(`email.${page}.button`)}
              </Button>
            }
          />
        )}
      </div>
    </Screen>
  );
}
