import type { RulesetId, ShipType } from "../protocol/values";

export interface Hull {
  type: ShipType;
  length: number;
}

export interface Ruleset {
  id: RulesetId;
  touching: boolean;
  fleet: readonly Hull[];
}

function hulls(type: ShipType, length: number, count = 1): Hull[] {
  return Array.from({ length: count }, () => ({ type, length }));
}

const CLASSIC_FLEET = [
  ...hulls("carrier", 5),
  ...hulls("battleship", 4),
  ...hulls("cruiser", 3),
  ...hulls("submarine", 3),
  ...hulls("destroyer", 2),
];

/** The client's own copy: a check of fair play cannot take the rules from the server it checks. */
export const RULESETS: Record<RulesetId, Ruleset> = {
  classic: {
    id: "classic",
    touching: true,
    fleet: CLASSIC_FLEET,
  },
  compact: {
    id: "compact",
    touching: true,
    fleet: [...hulls("carrier", 4), ...hulls("cruiser", 3, 3), ...hulls("submarine", 2)],
  },
  salvo: {
    id: "salvo",
    touching: true,
    fleet: CLASSIC_FLEET,
  },
  "sea-battle": {
    id: "sea-battle",
    touching: false,
    fleet: [
      ...hulls("battleship", 4),
      ...hulls("cruiser", 3, 2),
      ...hulls("destroyer", 2, 3),
      ...hulls("boat", 1, 4),
    ],
  },
};

export const ALL_RULESETS = Object.values(RULESETS);

/** For an id from an address or from storage, where anything may stand. */
export function rulesetOr(id: string | null): Ruleset {
  return ALL_RULESETS.find((ruleset) => ruleset.id === id) ?? RULESETS.classic;
}

export function lengthOf(ruleset: Ruleset, type: ShipType): number {
  return ruleset.fleet.find((hull) => hull.type === type)?.length ?? 0;
}

export function fleetCellCount(ruleset: Ruleset): number {
  return ruleset.fleet.reduce((sum, hull) => sum + hull.length, 0);
}
