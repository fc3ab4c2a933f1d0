import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Field, Form } from "../design/Form";
import { Panel } from "../design/Screen";
import { request } from "../protocol/requests";
import { useSite } from "../site/site";
import { t } from "../text/messages";

const LONGEST = 280;

const say = (text: string) => request("PUT /moderation/site/announcement", { body: { text } });

export function Announcing() {
  const { announcement, maintenance } = useSite();
  const [run, busy] = useTask();
  const toggle = () =>
    request(
      maintenance ? "DELETE /moderation/site/maintenance" : "PUT /moderation/site/maintenance",
      {},
    );
  return (
    <>
      <Panel title={t("admin.announce.title")}>
        {announcement && (
          <blockquote className="quotation announcement" dir="auto">
            {announcement}
          </blockquote>
        )}
        <Form
          onSubmit={(entered) => say(entered("text"))}
          buttons={
            <>
              <Button type="submit" look="primary">
                {t("admin.announce.send")}
              </Button>
              {announcement && (
                <Button onClick={() => run(() => say(""))}>{t("admin.announce.end")}</Button>
              )}
            </>
          }
        >
          <Field
            label={t("admin.announce.text")}
            name="text"
            maxLength={LONGEST}
            hint={t("admin.announce.hint")}
          />
        </Form>
      </Panel>
      <Panel title={t("admin.maintenance.title")}>
        <p className="aside">{t("admin.maintenance.hint")}</p>
        <div className="cluster">
          <Button look={maintenance ? "primary" : ""} aria-busy={busy} onClick={() => run(toggle)}>
            {t(maintenance ? "admin.maintenance.end" : "admin.maintenance.begin")}
          </Button>
        </div>
      </Panel>
    </>
  );
}
