import type { ReactNode } from "react";
import type { After } from "../text/catalogue";
import { t } from "../text/messages";
import { Button } from "./Button";
import { CopyText } from "./CopyButton";

interface Props {
  noun: After<"secret.warning.">;
  secret: string;
  onDone(): void;
  children: ReactNode;
}

/** A token or a password that the server will not show again. */
export function Secret({ noun, secret, onDone, children }: Props) {
  return (
    <div className="secret stack" role="alert">
      <strong>{t(`secret.warning.${noun}`)}</strong>
      <code className="secret-text">{secret}</code>
      <p className="aside">{children}</p>
      <div className="cluster">
        <CopyText noun={noun} text={secret} look="primary" />
        <Button look="quiet" onClick={onDone}>
          {t("secret.done")}
        </Button>
      </div>
    </div>
  );
}
