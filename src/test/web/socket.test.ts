import { type Link, SocketClient, type Wire } from "@app/protocol/socket";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";

const SHOT = { game: "g", turn: 3, cells: ["B7"] };
const LONGEST_PAUSE_MS = 4000;

/** A client, with the server's end of each socket that it dials. */
function connect() {
  const wires: (Wire & { sent: { type: string; id: number }[] })[] = [];
  const seen = { links: [] as Link[], checks: 0 };
  const client = new SocketClient({
    dial() {
      const sent: { type: string; id: number }[] = [];
      const wire = {
        sent,
        send: (text: unknown) => sent.push(JSON.parse(String(text))),
        close() {},
        onmessage: null,
        onclose: null,
      };
      wires.push(wire);
      return wire;
    },
    checkSession: () => void seen.checks++,
    onFrame() {},
    onLink: (link) => seen.links.push(link),
  });
  const socket = () => wires.at(-1) as unknown as WebSocket;
  const server = {
    say: (frame: object) => socket().onmessage?.({ data: JSON.stringify(frame) } as MessageEvent),
    close: (code: number) => socket().onclose?.({ code } as CloseEvent),
    heard: () => wires.at(-1)?.sent ?? [],
  };
  client.start();
  server.say({ type: "synced" });
  return { client, server, wires, seen };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("the socket client", () => {
  it("turns a refusal into an error with the server's code and message", async () => {
    const { client, server } = connect();
    const reply = client.request("game.fire", SHOT);
    server.say({ type: "error", re: 1, code: "not-your-turn", message: "Wait." });
    await expect(reply).rejects.toMatchObject({ code: "not-your-turn", message: "Wait." });
  });

  it("sends an unanswered shot again once a new connection is in step", async () => {
    const { client, server, seen } = connect();
    const reply = client.request("game.fire", SHOT);
    server.close(1012);
    await vi.advanceTimersByTimeAsync(LONGEST_PAUSE_MS);
    expect(server.heard()).toEqual([]);
    server.say({ type: "synced" });
    expect(server.heard()).toEqual([{ ...SHOT, type: "game.fire", id: 1 }]);
    server.say({ type: "ok", re: 1 });
    await expect(reply).resolves.toMatchObject({ type: "ok" });
    expect(seen.links).toEqual(["connecting", "online", "lost", "online"]);
  });

  it("sends a shot again when its outcome is unknown", async () => {
    const { client, server } = connect();
    void client.request("game.fire", SHOT);
    server.say({ type: "error", re: 1, code: "outcome-unknown" });
    await vi.advanceTimersByTimeAsync(1000);
    expect(server.heard().map(({ type }) => type)).toEqual(["game.fire", "game.fire"]);
  });

  it("never repeats a chat message", async () => {
    const { client, server } = connect();
    const reply = client.request("chat.send", { text: "ahoy" });
    server.close(1006);
    await expect(reply).rejects.toMatchObject({ code: "unreachable" });
  });

  it("gives up on any other command when no link comes", async () => {
    const { client, server } = connect();
    server.close(1006);
    const reply = client.request("queue.leave", {}).catch((error) => error.code);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(await reply).toBe("unreachable");
  });

  it("takes a seat after a short break in the link, but not after a long one", async () => {
    const { client, server } = connect();
    const reply = client.request("game.join", { game: "g" }).catch((error) => error.code);
    server.close(1006);
    await vi.advanceTimersByTimeAsync(LONGEST_PAUSE_MS);
    server.say({ type: "synced" });
    expect(server.heard()).toMatchObject([{ type: "game.join" }]);

    server.close(1006);
    await vi.advanceTimersByTimeAsync(10_000);
    server.say({ type: "synced" });
    expect([server.heard(), await reply]).toEqual([[], "unreachable"]);
  });

  it("pings a quiet socket, and replaces it only if no answer comes", async () => {
    const { server, wires } = connect();
    await vi.advanceTimersByTimeAsync(8000);
    expect(server.heard()).toMatchObject([{ type: "ping" }]);
    server.say({ type: "ok", re: 0 });
    await vi.advanceTimersByTimeAsync(13_000);
    expect(wires).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(2000);
    expect(wires).toHaveLength(2);
  });

  it("has the session checked when an upgrade fails, and stays off once stopped", async () => {
    const { client, server, wires, seen } = connect();
    server.close(1006);
    await vi.advanceTimersByTimeAsync(LONGEST_PAUSE_MS);
    expect(seen.checks).toBe(0);
    server.close(1006);
    client.stop();
    await vi.advanceTimersByTimeAsync(60_000);
    expect([wires.length, seen.checks, seen.links.at(-1)]).toEqual([2, 1, "idle"]);
  });

  it("never dials again once the player is banned", async () => {
    const { client, server, wires, seen } = connect();
    server.close(4403);
    client.probe();
    await vi.advanceTimersByTimeAsync(60_000);
    expect([wires.length, seen.checks, seen.links.at(-1)]).toEqual([1, 1, "idle"]);
  });

  it("keeps trying while the whole server is away", async () => {
    const { server, wires, seen } = connect();
    for (let attempt = 0; attempt < 8; attempt++) {
      server.close(1006);
      await vi.advanceTimersByTimeAsync(LONGEST_PAUSE_MS);
    }
    expect([wires.length, seen.links.at(-1)]).toEqual([9, "lost"]);
  });

  it("stays off after too many tabs, until asked", async () => {
    const { client, server, wires, seen } = connect();
    server.close(4429);
    client.probe();
    await vi.advanceTimersByTimeAsync(60_000);
    expect([wires.length, seen.links.at(-1)]).toEqual([1, "displaced"]);
    client.start();
    expect(wires).toHaveLength(2);
  });
});
