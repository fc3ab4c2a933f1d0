import type { Ended, Fleet, GameEvent } from "@app/protocol/values";
import { fleetCommitment, judge, type Verdict } from "@app/rules/fairPlay";
import { RULESETS } from "@app/rules/rulesets";
import { NOTHING_SEEN, observe, type Witness } from "@app/rules/witness";
import { sha256 } from "js-sha256";
import { describe, expect, it } from "vitest";
import { ANCHOR, BOSUN, FLEET, fired, fleet, GAME, shot } from "./fixtures";

const SALT = "00112233445566778899aabbccddeeff";
const SEED = "5eed";
const MOVED = [...FLEET.slice(0, 2), ...fleet("cruiser:A8:across"), ...FLEET.slice(3)];
const SHOTS = [
  fired(0, shot("J9", "hit")),
  fired(1, shot("F6")),
  fired(0, shot("J10", "sunk", "destroyer:J9:down")),
];

function play(fleets: [Fleet, Fleet], shots = SHOTS): GameEvent[] {
  const seedCommitment = sha256(`${GAME}|1|line|1|${SEED}`);
  return [
    { kind: "seated", at: 0, seat: 0, player: ANCHOR },
    { kind: "seated", at: 0, seat: 1, player: BOSUN, level: "line", botVersion: 1, seedCommitment },
    { kind: "placed", at: 0, seat: 0, commitment: fleetCommitment(GAME, 0, SALT, fleets[0]) },
    { kind: "placed", at: 0, seat: 1, commitment: fleetCommitment(GAME, 1, SALT, fleets[1]) },
    ...shots,
  ];
}

const HONEST = play([FLEET, FLEET]);
const ENDING: Ended = {
  kind: "ended",
  at: 0,
  winner: 0,
  reason: "resigned",
  fleets: [FLEET, FLEET],
  salts: [SALT, SALT],
  seeds: [null, SEED],
};

const saw = (events: GameEvent[], before = NOTHING_SEEN) =>
  observe(before, { events, you: 0, fleet: FLEET });

function verdict(
  events: GameEvent[],
  change: Partial<Ended> = {},
  seen: Witness = saw(events),
): Verdict {
  const ending = { ...ENDING, ...change };
  return judge({
    game: GAME,
    ruleset: RULESETS.classic,
    events: [...events, ending],
    ending,
    seen,
  });
}

const failure = (words: string) => ({ kind: "failed", fault: expect.stringContaining(words) });

describe("the check of fair play", () => {
  it("computes the protocol's test vector", () => {
    expect(fleetCommitment(GAME, 0, SALT, FLEET)).toBe(
      "952c3ad49358ac05ee042e8d159a9f057da209320edaa7af8f1616009af60c19",
    );
  });

  it("verifies an honest game that it saw", () => {
    expect(verdict(HONEST)).toEqual({ kind: "verified" });
  });

  it("gives no badge for commitments that it first saw after the end", () => {
    expect(verdict(HONEST, {}, saw([...HONEST, ENDING]))).toEqual({ kind: "consistent" });
  });

  it("catches a moved ship", () => {
    expect(verdict(HONEST, { fleets: [FLEET, MOVED] })).toEqual(
      failure("bosun's fleet does not match"),
    );
  });

  it("catches a moved ship whose commitment was rewritten at a reload", () => {
    const rewritten = play([FLEET, MOVED]);
    expect(verdict(rewritten, { fleets: [FLEET, MOVED] }, saw(rewritten, saw(HONEST)))).toEqual(
      failure("does not match"),
    );
  });

  it("catches the viewer's own fleet being swapped", () => {
    expect(verdict(play([MOVED, FLEET]), { fleets: [MOVED, FLEET] })).toEqual(
      failure("not the one placed here"),
    );
  });

  it("catches a fleet that is withheld, or short of a ship", () => {
    const short = FLEET.slice(1);
    expect(verdict(HONEST, { fleets: [FLEET, null] })).toEqual(failure("was not revealed"));
    expect(verdict(play([FLEET, short]), { fleets: [FLEET, short] })).toEqual(
      failure("breaks the rules"),
    );
  });

  it("catches shots at a fleet that was never committed", () => {
    expect(verdict(HONEST.filter((event) => event.kind !== "placed"))).toEqual(
      failure("had no commitment"),
    );
  });

  it.each([
    [[shot("A1")], 'shot at A1 was reported as "miss"'],
    [[shot("J9", "hit"), shot("J10", "hit")], 'makes it "sunk"'],
    [[shot("J9", "hit"), shot("J10", "sunk", "cruiser:J8:down")], "named the wrong ship"],
    [[shot("F6"), shot("F6")], "fired twice"],
  ])("catches a false result", (shots, words) => {
    expect(verdict(play([FLEET, FLEET], [fired(0, ...shots)]))).toEqual(failure(words));
  });

  it("catches a lie that was later corrected in the record", () => {
    const lie = play([FLEET, FLEET], [fired(0, shot("J9"))]);
    expect(verdict(HONEST, {}, saw(HONEST, saw(lie)))).toEqual(failure("Shot 1 of the record"));
  });

  it("catches a changed seed", () => {
    expect(verdict(HONEST, { seeds: [null, "other"] })).toEqual(failure("The CPU's seed"));
  });

  it("catches a win by sinking while ships are afloat", () => {
    expect(verdict(HONEST, { reason: "sunk" })).toEqual(failure("does not follow from the shots"));
  });
});
