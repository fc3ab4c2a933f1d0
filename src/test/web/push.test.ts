import { pushChoice, resumePush, switchPushOn } from "@app/notices/push";
import { beforeEach, describe, expect, it, vi } from "vitest";

/** What the server has, and the endpoint that the browser holds. */
let server: { publicKey: string | null; endpoint: string | null };
let held: string | null;
let made: number;

function subscriptionTo(endpoint: string) {
  return {
    endpoint,
    toJSON: () => ({ keys: {} }),
    async unsubscribe() {
      held = null;
    },
  };
}

const pushManager = {
  getSubscription: async () => (held ? subscriptionTo(held) : null),
  async subscribe() {
    held ??= `endpoint ${++made}`;
    return subscriptionTo(held);
  },
};

async function answer(_: string, { method, body }: RequestInit): Promise<Response> {
  if (method === "GET")
    return Response.json({ publicKey: server.publicKey, subscribed: !!server.endpoint });
  server.endpoint = JSON.parse(String(body)).endpoint;
  return new Response(null, { status: 204 });
}

beforeEach(() => {
  server = { publicKey: "key", endpoint: null };
  held = null;
  made = 0;
  const items = new Map<string, string>();
  const globals = {
    fetch: answer,
    isSecureContext: true,
    window: { PushManager: {}, Notification: {} },
    Notification: { permission: "granted", requestPermission: async () => "granted" },
    localStorage: { getItem: items.get.bind(items), setItem: items.set.bind(items) },
    caches: { open: async () => ({ put() {} }) },
    navigator: {
      locks: { request: (_: string, work: () => unknown) => work() },
      serviceWorker: { register() {}, ready: { pushManager } },
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});

describe("a browser's subscription", () => {
  it("is kept while the server has it, and replaced once its service has ended it", async () => {
    expect(await switchPushOn("ann")).toBe("push");
    await resumePush("ann");
    expect(server.endpoint).toBe("endpoint 1");

    server.endpoint = null;
    await resumePush("ann");
    expect(server.endpoint).toBe("endpoint 2");
  });

  it("is not resumed for the browser's next player", async () => {
    await switchPushOn("ann");
    server.endpoint = null;
    await resumePush("bob");
    expect(server.endpoint).toBeNull();
  });

  it("gives way to an open page's notifications where the host has switched push off", async () => {
    server.publicKey = null;
    expect(await switchPushOn("ann")).toBe("page");
    expect(pushChoice("ann")).toBe(true);
    expect(made).toBe(0);
  });
});
