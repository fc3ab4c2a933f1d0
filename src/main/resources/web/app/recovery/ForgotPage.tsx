import { useAccess } from "../client/access";
import { useResource } from "../client/useResource";
import { Redirect } from "../design/Redirect";
import { Panel, Screen } from "../design/Screen";
import { Loaded } from "../design/States";
import { apiUrl } from "../protocol/requests";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { ResetForm } from "./ResetForm";

/** Every way back into an account. It looks the same to everybody, whichever of them they have. */
export function ForgotPage() {
  const options = useResource(apiUrl("GET /recovery", {}));
  if (!useAccess().logins.passwords) return <Redirect to="/login" />;
  return (
    <Screen title={t("recovery.title")} width="narrow">
      <Loaded resource={options} what="logins">
        {({ contact }) => (
          <>
            <Panel title={t("recovery.byCode")}>
              <ResetForm />
            </Panel>
            <Panel title={t("recovery.ask.title")}>
              <p>{contact ? rich("recovery.ask.contact", { contact }) : t("recovery.ask.host")}</p>
            </Panel>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
