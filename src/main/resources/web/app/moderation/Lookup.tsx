import { type FormEvent, useEffect, useRef, useState } from "react";
import { navigate, useQuery } from "../client/router";
import { useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { Button } from "../design/Button";
import { Panel } from "../design/Screen";
import { Empty, Loaded, Loading } from "../design/States";
import { apiUrl } from "../protocol/requests";
import { t } from "../text/messages";
import type { Action } from "./actions";
import { PlayerFile } from "./PlayerFile";
import { RatedPlay } from "./RatedPlay";
import { lookupAddress } from "./Subject";
import { useReloadOn } from "./useReloadOn";

interface Props {
  /** It changes whenever somebody on the staff has acted. */
  revision: string;
  start(action: Action): void;
}

/** The player is named in the address, so that moderators can send each other a link. */
export function Lookup({ revision, start }: Props) {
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
        <Found key={name} name={name} revision={`${revision} ${searches}`} start={start} />
      ) : (
        <Empty title={t("lookup.empty.title")} hint={t("lookup.empty.hint")} />
      )}
    </Panel>
  );
}

function Found({ name, revision, start }: Props & { name: string }) {
  const dossier = useSteady(useResource(apiUrl("GET /moderation/players/{name}", { name })));
  const section = useRef<HTMLElement>(null);
  const answered = !!(dossier.value ?? dossier.error);
  const player = dossier.value?.player;
  useReloadOn(revision, dossier.reload);

  // A name can pass to somebody else, so the address takes the id in its place.
  const id = player?.id ?? name;
  useEffect(() => {
    if (id !== name) navigate(lookupAddress(id), { replace: true });
  }, [id, name]);

  // The link that led here may be a long way up or down the page.
  useEffect(() => {
    if (answered) section.current?.focus();
  }, [answered]);

  if (id !== name) return <Loading what="player" />;
  return (
    <section
      ref={section}
      className="stack"
      tabIndex={-1}
      aria-label={t("lookup.about", { name: player?.name ?? name })}
    >
      {dossier.error?.code === "unknown-player" ? (
        <Empty title={t("lookup.unknown.title")} hint={t("lookup.unknown.hint")} />
      ) : (
        <Loaded resource={dossier} what="player">
          {(value) => (
            <>
              <PlayerFile dossier={value} start={start} />
              {value.player.kind !== "guest" && (
                <RatedPlay player={value.player} revision={revision} />
              )}
            </>
          )}
        </Loaded>
      )}
    </section>
  );
}
