import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Field, Form } from "../design/Form";
import { Panel } from "../design/Screen";
import { request } from "../protocol/requests";
import { useSite } from "../site/site";
import { t } from "../text/messages";
import { FileButton } from "./FileButton";
import { asLogo, base64Of } from "./files";

const USUAL_ACCENT = "#c22d1b";

const setAccent = (colour: string) => request("PUT /moderation/site/accent", { body: { colour } });

async function upload(picture: File): Promise<void> {
  await request("PUT /moderation/site/logo", {
    body: { file: await base64Of(await asLogo(picture)) },
  });
}

export function Looks() {
  const { name, logo, accent } = useSite();
  const [run] = useTask();
  return (
    <Panel title={t("admin.looks.title")}>
      <p className="aside">{t("admin.looks.name", { name })}</p>
      <div className="cluster">
        {logo && <img className="logo-sample" src={logo} alt={t("log.detail.logo")} />}
        <FileButton
          label={t("admin.logo.upload")}
          accept="image/png,image/jpeg,image/webp"
          onFile={(file) => run(() => upload(file))}
        />
        {logo && (
          <Button
            look="quiet"
            onClick={() => run(() => request("DELETE /moderation/site/logo", {}))}
          >
            {t("admin.logo.remove")}
          </Button>
        )}
      </div>
      <p className="aside">{t("admin.logo.hint")}</p>
      <Form
        onSubmit={(entered) => setAccent(entered("colour"))}
        buttons={
          <>
            <Button type="submit" look="primary">
              {t("admin.accent.save")}
            </Button>
            {accent && (
              <Button look="quiet" onClick={() => run(() => setAccent(""))}>
                {t("admin.accent.remove")}
              </Button>
            )}
          </>
        }
      >
        <Field
          key={accent?.colour}
          label={t("log.detail.accent")}
          name="colour"
          type="color"
          defaultValue={accent?.colour ?? USUAL_ACCENT}
          hint={t("admin.accent.hint")}
        />
      </Form>
    </Panel>
  );
}
