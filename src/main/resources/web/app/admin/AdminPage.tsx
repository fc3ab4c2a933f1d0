import { EntryLink } from "../account/EntryLink";
import { useAccess } from "../client/access";
import { useApp } from "../client/appState";
import { setQuery, useQuery } from "../client/router";
import { Choice } from "../design/Choice";
import { Screen } from "../design/Screen";
import { Empty, Loading } from "../design/States";
import { t } from "../text/messages";
import { Announcing } from "./Announcing";
import { Looks } from "./Looks";
import { NameList } from "./NameList";
import { PageEditor } from "./PageEditor";
import { SignupCodes } from "./SignupCodes";
import { Status } from "./Status";

const PARTS = ["server", "members", "site"] as const;

export function AdminPage() {
  const { known, player } = useApp((state) => state.session);
  const admin = useAccess().role === "admin";
  return (
    <Screen title={t("admin.title")} width="medium">
      {!known ? (
        <Loading what="session" />
      ) : admin ? (
        <Parts />
      ) : (
        <div className="panel">
          <Empty title={t("admin.barred.title")} hint={t("admin.barred.hint")}>
            {player?.kind !== "account" && <EntryLink to="login" className="button" />}
          </Empty>
        </div>
      )}
    </Screen>
  );
}

/** The other parts are only hidden, so that a look at one loses no draft and no sheet of codes. */
function Parts() {
  const asked = useQuery().get("part");
  const part = PARTS.find((each) => each === asked) ?? "server";
  return (
    <>
      <Choice
        legend={t("admin.part")}
        options={PARTS.map((value) => ({ value, label: t(`admin.part.${value}`) }))}
        value={part}
        onChange={(part) => setQuery({ part })}
      />
      <div className="stack admin-part" hidden={part !== "server"}>
        <Status />
        <Announcing />
      </div>
      <div className="stack admin-part" hidden={part !== "members"}>
        <SignupCodes />
        <NameList />
      </div>
      <div className="stack admin-part" hidden={part !== "site"}>
        <Looks />
        <PageEditor page="welcome" />
        <PageEditor page="legal" />
        <PageEditor page="privacy" />
      </div>
    </>
  );
}
