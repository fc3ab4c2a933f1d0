import { useApp } from "../client/appState";
import { socket } from "../client/connection";
import { useStore } from "../client/store";
import { dismiss, toasts } from "../client/toasts";
import { Button, IconButton } from "../design/Button";

/** Passing words, and the state of the connection. */
export function Toasts() {
  const link = useApp((state) => state.session.link);
  return (
    <section aria-label="Messages" aria-live="polite">
      {link === "lost" && <p className="link-banner">Connection lost. Reconnecting…</p>}
      <div className="toasts">
        {link === "displaced" && (
          <div className="toast">
            <p className="grow">Wardroom is open in too many tabs, so this one has paused.</p>
            <Button look="small" onClick={() => socket.start()}>
              Use this tab
            </Button>
          </div>
        )}
        {useStore(toasts).map((toast) => (
          <div key={toast.topic} className={toast.trouble ? "toast trouble" : "toast"}>
            <p className="grow">{toast.text}</p>
            <IconButton icon="close" label="Dismiss" onClick={() => dismiss(toast)} />
          </div>
        ))}
      </div>
    </section>
  );
}
