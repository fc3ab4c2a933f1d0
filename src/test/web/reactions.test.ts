import { appState } from "@app/client/appState";
import { react } from "@app/client/reactions";
import { navigate } from "@app/client/router";
import { reduceApp } from "@app/state/app";
import { afterEach, expect, test, vi } from "vitest";
import { NOW, snapshot, stateAfter } from "./fixtures";

vi.mock("@app/client/router", () => ({ navigate: vi.fn() }));
vi.mock("@app/input/controls", () => ({ isTyping: () => false }));
vi.mock("@app/input/pointerGuard", () => ({ shieldScreen: () => {} }));
vi.mock("@app/sound/sounds", () => ({ play: () => {} }));

afterEach(() => {
  vi.clearAllMocks();
  vi.unstubAllGlobals();
});

test.each([
  ["/tournament/cup", true],
  ["/game/last", true],
  ["/game/unrelated", false],
  ["/leaderboard", false],
])("a tournament's game that began while %s was offline is opened: %s", (pathname, opened) => {
  vi.stubGlobal("location", { pathname });
  const before = stateAfter(
    snapshot({ game: "last", status: "ended", tournament: "cup" }),
    snapshot({ game: "unrelated", status: "ended" }),
    { type: "link.changed", link: "lost" },
  );
  const frame = snapshot({ game: "next", tournament: "cup" });
  appState.set(reduceApp(before, frame, NOW));
  react(frame, before);
  expect(vi.mocked(navigate).mock.calls.map(([to]) => to)).toEqual(opened ? ["/game/next"] : []);
});
