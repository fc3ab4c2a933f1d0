import type { Call } from "../state/calls";

/** Phones show notifications only through a service worker, and an insecure origin has neither. */
function notificationPermission(): NotificationPermission {
  return "Notification" in window && "serviceWorker" in navigator
    ? Notification.permission
    : "denied";
}

export async function serviceWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/notifications.js");
  return navigator.serviceWorker.ready;
}

export async function notify({ headline, detail, page }: Call): Promise<void> {
  if (notificationPermission() !== "granted") return;
  const worker = await serviceWorker();
  // One notification a page, which sounds again for each new turn.
  const options = {
    body: detail,
    tag: page,
    renotify: true,
    data: { page },
    icon: "/icons/icon-192.png",
  };
  await worker.showNotification(headline, options);
}
