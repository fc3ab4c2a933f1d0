import { type FormEvent, useState } from "react";
import { navigate } from "../client/router";
import { Button } from "../design/Button";
import { path } from "../protocol/http";
import { t } from "../text/messages";

export function CodeForm() {
  const [code, setCode] = useState("");

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    // People paste the whole link here too.
    const last = code.trim().split("/").filter(Boolean).at(-1);
    if (last) navigate(path`/join/${last}`);
  }

  return (
    <form className="stack" onSubmit={onSubmit}>
      <label className="aside" htmlFor="table-code">
        {t("table.code.label")}
      </label>
      <div className="inline-form">
        <input
          id="table-code"
          className="input"
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={code}
          onChange={(event) => setCode(event.target.value)}
        />
        <Button type="submit">{t("table.code.join")}</Button>
      </div>
    </form>
  );
}
