import { useState } from "react";
import { pageAfter } from "../account/EntryPage";
import { useApp } from "../client/appState";
import { useQuery } from "../client/router";
import { enterBy } from "../client/session";
import { useFragment } from "../client/useFragment";
import { useAnswer } from "../client/useResource";
import { Button } from "../design/Button";
import { Form } from "../design/Form";
import { Link } from "../design/Link";
import { Redirect } from "../design/Redirect";
import { Screen } from "../design/Screen";
import { Loading } from "../design/States";
import { request } from "../protocol/requests";
import type { Player } from "../protocol/values";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { CodeField } from "./CodeField";

interface Found {
  code: string;
  player: Player;
}

async function lookUp(typed: string): Promise<Found> {
  // People paste the whole link too.
  const code = typed.slice(typed.lastIndexOf("#") + 1);
  return { code, player: await request("POST /device-codes/lookup", { body: { code } }) };
}

/** Takes a device code from the link or from a form. Only a press of the button spends it. */
export function ContinuePage() {
  const { known, player: me } = useApp((state) => state.session);
  const next = pageAfter(useQuery().get("next"));
  const fragment = useFragment();
  const linked = useAnswer(lookUp, fragment || null);
  const [typed, setTyped] = useState<Found>();
  const found = typed ?? linked.value;

  if (found && found.player.id === me?.id) return <Redirect to={next} />;
  return (
    <Screen title={t("continue.title")} lead={t("continue.lead")} width="narrow">
      {!known || (fragment && !linked.value && !linked.error) ? (
        <Loading what="session" />
      ) : found ? (
        <Confirm found={found} me={me} next={next} />
      ) : (
        <div className="panel">
          {linked.error && (
            <p className="problem" role="alert">
              {linked.error.message}
            </p>
          )}
          <Form
            onSubmit={(entered) => lookUp(entered("code")).then(setTyped)}
            buttons={
              <Button type="submit" look="primary large grow">
                {t("continue.submit")}
              </Button>
            }
          >
            <CodeField label={t("continue.code")} hint={t("continue.hint")} />
          </Form>
        </div>
      )}
    </Screen>
  );
}

function Confirm({ found, me, next }: { found: Found; me: Player | null; next: string }) {
  const { code: deviceCode, player } = found;
  return (
    <div className="panel">
      <Form
        onSubmit={() => enterBy(() => request("POST /sessions", { body: { deviceCode } }))}
        buttons={
          <>
            <Button type="submit" look="primary wrapping grow">
              {t("continue.as", { name: player.name })}
            </Button>
            <Link className="button wrapping grow" to={next}>
              {me ? t("continue.stay", { name: me.name }) : t("dialog.cancel")}
            </Link>
          </>
        }
      >
        <p>{rich("continue.question", { name: player.name })}</p>
        {me && (
          <p className="problem">
            {rich(me.kind === "guest" ? "continue.replacesGuest" : "continue.replacesAccount", {
              name: me.name,
            })}
          </p>
        )}
      </Form>
    </div>
  );
}
