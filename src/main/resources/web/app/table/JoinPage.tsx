import { useResource } from "../client/useResource";
import { Redirect } from "../design/Redirect";
import { Screen } from "../design/Screen";
import { Failure, Loading } from "../design/States";
import { path } from "../protocol/http";
import { apiUrl } from "../protocol/requests";
import { t } from "../text/messages";
import { CodeForm } from "./CodeForm";

/** Turns a short code into its table's page. */
export function JoinPage({ code }: { code: string }) {
  const { value, error } = useResource(apiUrl("GET /invitations/{code}", { code }));
  if (value) return <Redirect to={path`/game/${value.game}`} />;
  return (
    <Screen title={t("table.join.title")} width="narrow">
      {error ? (
        <div className="panel">
          <Failure title={t("table.join.failed")} cause={error.message} />
          <CodeForm />
        </div>
      ) : (
        <Loading what="table" />
      )}
    </Screen>
  );
}
