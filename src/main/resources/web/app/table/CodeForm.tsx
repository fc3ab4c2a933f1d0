import { type FormEvent, useState } from "react";
import { navigate } from "../client/router";
import { Button } from "../design/Button";
import { t } from "../text/messages";
import { invitedPage } from "./pasted";

export function CodeForm() {
  const [code, setCode] = useState("");
  const [unreadable, setUnreadable] = useState<string>();

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    const page = invitedPage(code);
    if (page) navigate(page);
    else setUnreadable(code);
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
      {unreadable === code && (
        <p className="problem" role="alert">
          {t("table.code.unreadable")}
        </p>
      )}
    </form>
  );
}
