import { useApp } from "../client/appState";
import { useResource } from "../client/useResource";
import { Link } from "../design/Link";
import { Redirect } from "../design/Redirect";
import { Screen } from "../design/Screen";
import { Empty, Failure, Loading } from "../design/States";
import { path } from "../protocol/http";
import { apiUrl } from "../protocol/requests";
import { nameText } from "../rules/words";
import { t } from "../text/messages";
import { CodeForm } from "./CodeForm";
import { invitedPage } from "./pasted";

/** Turns a short code into its table's page, or says why there is no seat at it. */
export function JoinPage({ code }: { code: string }) {
  const page = invitedPage(`/join/${code}`);
  return page && page !== path`/join/${code}` ? <Redirect to={page} /> : <Lookup code={code} />;
}

function Lookup({ code }: { code: string }) {
  const { value, error } = useResource(apiUrl("GET /invitations/{code}", { code }));
  const { known, player } = useApp((state) => state.session);
  if (value && known) {
    const { game, host, visitor } = value;
    if (!visitor || player?.id === host.id || player?.id === visitor.id)
      return <Redirect to={path`/game/${game}`} />;
    return (
      <Screen title={t("table.join.title")} width="narrow">
        <Empty
          title={t("table.full.title")}
          hint={t("table.full.hint", { host: nameText(host), visitor: nameText(visitor) })}
        >
          <Link className="button primary" to={path`/game/${game}`}>
            {t("table.full.watch")}
          </Link>
        </Empty>
      </Screen>
    );
  }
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
