import { type FormEvent, useEffect, useRef, useState } from "react";
import { navigate, useQuery } from "../client/router";
import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { Button } from "../design/Button";
import { Panel } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { apiUrl } from "../protocol/requests";
import { t } from "../text/messages";
import type { Action } from "./actions";
import { PlayerFile } from "./PlayerFile";
import { lookupAddress } from "./Subject";

interface Props {
  actionsTaken: number;
  start(action: Action): void;
}

/** The player is named in the address, so that moderators can send each other a link. */
export function Lookup({ actionsTaken, start }: Props) {
  const name = useQuery().get("player");
  const [typed, setTyped] = useState("");
  const [searches, setSearches] = useState(0);

  function search(event: FormEvent): void {
    event.preventDefault();
    navigate(lookupAddress(typed.trim()));
    setSearches(searches + 1);
    setTyped("");
  }

  return (
    <Panel title={t("lookup.title")}>
      <form className="inline-form" onSubmit={search}>
        <input
          className="input"
          aria-label={t("lookup.name")}
          placeholder={t("lookup.name")}
          required
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit">{t("lookup.button")}</Button>
      </form>
      {name ? (
        <Found key={name} name={name} version={actionsTaken + searches} start={start} />
      ) : (
        <Empty title={t("lookup.empty.title")} hint={t("lookup.empty.hint")} />
      )}
    </Panel>
  );
}

function Found({ name, version, start }: Pick<Props, "start"> & { name: string; version: number }) {
  const dossier = useSteady(useResource(apiUrl("GET /moderation/players/{name}", { name })));
  const section = useRef<HTMLElement>(null);
  const fetched = useRef(version);
  const answered = !!(dossier.value ?? dossier.error);

  useEffect(() => {
    if (fetched.current !== version) dossier.reload();
    fetched.current = version;
  }, [version, dossier.reload]);

  // The link that led here may be a long way up or down the page.
  useEffect(() => {
    if (answered) section.current?.focus();
  }, [answered]);

  return (
    <section ref={section} className="stack" tabIndex={-1} aria-label={t("lookup.about", { name })}>
      {dossier.error?.code === "unknown-player" ? (
        <Empty title={t("lookup.unknown.title")} hint={t("lookup.unknown.hint")} />
      ) : (
        <Loaded resource={dossier} what="player">
          {(value) => <PlayerFile dossier={value} start={start} />}
        </Loaded>
      )}
    </section>
  );
}
