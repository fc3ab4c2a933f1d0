/** Lets a browser's tabs tell each other which login they show. The cookie stays the truth. */

const channel = new BroadcastChannel("wardroom.login");

export function tellOtherTabs(login: string): void {
  channel.postMessage(login);
}

export function onOtherTab(listener: (login: string) => void): void {
  channel.addEventListener("message", (event) => listener(event.data));
}

/** Resolves when another tab speaks, or else after the time given. */
export function otherTabOrTimeout(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(ms);
    signal.addEventListener("abort", () => resolve());
    channel.addEventListener("message", () => resolve(), { signal });
  });
}

/** Runs the work while no other tab does. Over plain HTTP a browser offers no such lock. */
export async function inOneTab<T>(work: () => Promise<T>): Promise<T> {
  return await (navigator.locks?.request("wardroom.login", work) ?? work());
}

/** Calls the listener when this tab comes back from a state in which it may have heard nothing. */
export function onWaking(listener: () => void): void {
  addEventListener("pageshow", (event) => event.persisted && listener());
  document.addEventListener("resume", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
