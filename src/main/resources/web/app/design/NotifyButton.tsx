import { useState } from "react";
import { notificationPermission } from "../client/notifications";
import { t } from "../text/messages";
import { Button } from "./Button";

/** Offered where a player is about to wait, and only until they have answered the browser. */
export function NotifyButton() {
  const [permission, setPermission] = useState(notificationPermission);
  if (permission !== "default") return null;
  return (
    <Button
      look="quiet"
      icon="bell"
      onClick={() => Notification.requestPermission().then(setPermission)}
    >
      {t("notify.button")}
    </Button>
  );
}
