import { useResource } from "../client/useResource";
import { Screen } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { apiUrl } from "../protocol/requests";
import { t } from "../text/messages";
import { Prose } from "./SiteText";

export function TextPage({ page }: { page: "legal" | "privacy" }) {
  const text = useResource(apiUrl("GET /site/pages/{page}", { page }));
  return (
    <Screen title={t(`site.page.${page}`)} width="medium">
      <Loaded resource={text} what="text">
        {({ html }) =>
          html ? (
            <Prose html={html} />
          ) : (
            <Empty title={t("site.noText.title")} hint={t("site.noText.hint")} />
          )
        }
      </Loaded>
    </Screen>
  );
}
