import type { GameEvent, Next, Seat } from "@app/protocol/values";
import { RULESETS } from "@app/rules/rulesets";
import { describeCell, survey } from "@app/rules/waters";
import { chooseCell } from "@app/state/aim";
import { reducePlayback } from "@app/state/playback";
import { situationOf } from "@app/state/situation";
import { clockText, signed } from "@app/text/format";
import { describe, expect, it } from "vitest";
import { ended, FLEET, fired, gameAfter, shot, snapshot } from "./fixtures";

describe("aiming", () => {
  it("fires at once with a mouse", () => {
    expect(chooseCell([], "B2", 1, false)).toEqual({ marked: ["B2"], fire: true });
  });

  it("fires by touch only on a second tap at the same cell", () => {
    expect(chooseCell([], "B2", 1, true).fire).toBe(false);
    expect(chooseCell(["B2"], "B3", 1, true)).toEqual({ marked: ["B3"], fire: false });
    expect(chooseCell(["B2"], "B2", 1, true).fire).toBe(true);
  });

  it("marks and unmarks a volley up to its size, without firing", () => {
    expect(chooseCell(["A1"], "A2", 2, false)).toEqual({ marked: ["A1", "A2"], fire: false });
    expect(chooseCell(["A1", "A2"], "A3", 2, false).marked).toEqual(["A1", "A2"]);
    expect(chooseCell(["A1", "A2"], "A1", 2, false).marked).toEqual(["A2"]);
  });
});

describe("waters", () => {
  const shots = [
    shot("A1", "hit"),
    shot("C5"),
    shot("J9", "hit"),
    shot("J10", "sunk", "destroyer:J9:down"),
  ];

  it("show the enemy's ships only once sunk", () => {
    const waters = survey(RULESETS.classic, shots);
    expect(["A1", "B1", "C5", "J9"].map((cell) => describeCell(waters, cell))).toEqual([
      "hit",
      "water",
      "miss",
      "destroyer, sunk",
    ]);
    expect([waters.hits, waters.barren.size]).toEqual([3, 0]);
  });

  it("show one's own ships with their damage", () => {
    const waters = survey(RULESETS.classic, shots, FLEET);
    expect(["A1", "B1"].map((cell) => describeCell(waters, cell))).toEqual([
      "carrier, hit",
      "carrier",
    ]);
    expect(waters.ships).toHaveLength(5);
  });

  it("in sea battle rule out the cells round a wreck and at the corners of a hit", () => {
    const waters = survey(RULESETS["sea-battle"], [
      shot("A1", "sunk", "boat:A1:across"),
      shot("B1"),
      shot("E5", "hit"),
    ]);
    expect([...waters.barren].sort()).toEqual(["A2", "B2", "D4", "D6", "F4", "F6"]);
    expect(waters.roster.filter((hull) => hull.sunk)).toEqual([
      { type: "boat", length: 1, sunk: true },
    ]);
  });
});

describe("the status line", () => {
  const due = (seat: Seat, shots = 1): Next => ({ seat, turn: 2, shots });
  const sinking = shot("J10", "sunk", "cruiser:J8:down");

  function line(events: GameEvent[], next: Next | null, you: Seat | null = 0, marked = 0): string {
    const game = gameAfter(snapshot({ status: "playing", events, next, you }));
    const { news, prompt } = situationOf(game, "online", marked);
    return `${news} ${prompt}`.trim();
  }

  it("names a sunk ship to each side and to a spectator", () => {
    expect(line([fired(0, sinking)], due(1))).toBe("Cruiser sunk! bosun is aiming.");
    expect(line([fired(1, sinking)], due(0))).toBe("bosun sank your cruiser! Your turn.");
    expect(line([fired(1, sinking)], due(0), null)).toBe(
      "bosun sank the cruiser! anchor is aiming.",
    );
  });

  it("keeps the news of a sinking through a quick reply", () => {
    expect(line([fired(0, sinking), fired(1, shot("B2"))], due(0))).toBe(
      "Cruiser sunk! bosun missed at B2. Your turn.",
    );
  });

  it("tells of a salvo's hits on other ships beside the one that it sank", () => {
    const salvo = [shot("A1", "hit"), shot("J9", "hit"), sinking, shot("C3", "hit"), shot("E5")];
    expect(line([fired(0, ...salvo)], due(1))).toBe(
      "Cruiser sunk! Hit at A1, C3! bosun is aiming.",
    );
    expect(line([fired(1, ...salvo)], due(0))).toBe(
      "bosun sank your cruiser! bosun hit A1, C3! Your turn.",
    );
  });

  it("keeps what a run of shots sank and hit when its last one misses", () => {
    const run = [shot("J9", "hit"), sinking, shot("C3", "hit"), shot("B2")];
    const events = [
      fired(1, shot("F6", "hit")),
      fired(0, shot("A1")),
      ...run.map((each) => fired(1, each)),
    ];
    expect(line(events, due(0))).toBe(
      "bosun sank your cruiser! bosun hit C3! bosun missed at B2. Your turn.",
    );
  });

  it("says when a hit earns another shot", () => {
    expect(line([fired(0, shot("B2", "hit"))], due(0))).toBe("Hit at B2! Fire again.");
  });

  it("counts down the marks of a volley", () => {
    expect(line([], due(0, 5), 0, 4)).toBe("Your turn: mark 1 more cell.");
    expect(line([], due(0, 5), 0, 5)).toBe("Fire when ready.");
  });

  it("gives the result", () => {
    expect(
      [0, 1, null].map((you) => line([ended(1, "resigned")], null, you as Seat | null)),
    ).toEqual(["You lose.", "You win.", "bosun wins."]);
  });
});

describe("playback", () => {
  const playing = { step: 2, length: 3, playing: true };

  it("stops at the end, and plays again from the start", () => {
    const over = reducePlayback(playing, { type: "tick" });
    expect(over).toEqual({ step: 3, length: 3, playing: false });
    expect(reducePlayback(over, { type: "toggle" })).toEqual({ step: 0, length: 3, playing: true });
  });

  it.each([
    [-4, 0],
    [99, 3],
    [1.5, 1],
    [Number.NaN, 0],
  ])("pauses and takes a seek to %d as %d", (step, expected) => {
    expect(reducePlayback(playing, { type: "seek", step })).toMatchObject({
      step: expected,
      playing: false,
    });
  });
});

describe("figures", () => {
  it("show a clock in the units that matter, and never below zero", () => {
    expect([-5, 1, 61_000, 3_660_000, 90_000_000].map(clockText)).toEqual([
      "0:00",
      "0:01",
      "1:01",
      "1h 1m",
      "1d 1h",
    ]);
  });

  it("never show a negative zero", () => {
    expect([signed(-0.04, 1), signed(-12), signed(3)]).toEqual(["+0.0", "−12", "+3"]);
  });
});
