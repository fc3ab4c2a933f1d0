/** Why a browser cannot get pushes. */
export type PushObstacle = "insecure" | "notInstalled" | "unsupported" | "denied";

export interface Abilities {
  secure: boolean;
  hasPush: boolean;
  /** An iPhone or an iPad, outside an installed app. */
  appleTab: boolean;
  permission: NotificationPermission | null;
}

export function obstacleTo({
  secure,
  hasPush,
  appleTab,
  permission,
}: Abilities): PushObstacle | null {
  if (!secure) return "insecure";
  if (!hasPush || !permission) return appleTab ? "notInstalled" : "unsupported";
  return permission === "denied" ? "denied" : null;
}

export function pushObstacle(): PushObstacle | null {
  return obstacleTo({
    secure: isSecureContext,
    hasPush: "PushManager" in window && "serviceWorker" in navigator,
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    appleTab:
      /iPhone|iPad|Macintosh/.test(navigator.userAgent) &&
      navigator.maxTouchPoints > 0 &&
      !matchMedia("(display-mode: standalone)").matches,
    permission: "Notification" in window ? Notification.permission : null,
  });
}
