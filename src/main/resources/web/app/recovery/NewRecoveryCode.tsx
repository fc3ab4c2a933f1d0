import { useMe } from "../client/appState";
import { useStore } from "../client/store";
import { Secret } from "../design/Secret";
import { t } from "../text/messages";
import { newCode } from "./newCode";

export function RecoverySecret({ code, onDone }: { code: string; onDone(): void }) {
  return (
    <Secret noun="recoveryCode" secret={code} onDone={onDone}>
      {t("recovery.code.keep")}
    </Secret>
  );
}

/** The code from a registration or a reset. It stays above every page until it is dismissed. */
export function NewRecoveryCode() {
  const shown = useStore(newCode);
  const me = useMe();
  if (!shown || shown.playerId !== me?.id) return null;
  return (
    <div className="screen narrow new-recovery-code">
      <RecoverySecret code={shown.code} onDone={() => newCode.set(null)} />
    </div>
  );
}
