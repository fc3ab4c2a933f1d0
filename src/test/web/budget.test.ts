import { Budget, leastGapMs } from "@app/tournament/budget";
import { describe, expect, it } from "vitest";

describe("a tournament page's budget", () => {
  it.each([300, 4000, 90_000])("keeps refreshes of %i bytes under 5 KB a second", (bytes) => {
    const budget = new Budget();
    let now = 0;
    let fetched = 0;
    while (now < 600_000) {
      budget.spend(bytes, now);
      fetched += bytes;
      now += budget.waitMs(now);
    }
    expect((fetched / now) * 1000).toBeLessThan(3500);
  });

  it("saves nothing up while the page is quiet", () => {
    const budget = new Budget();
    budget.spend(6500, 1_000_000);
    expect(budget.waitMs(1_000_000)).toBe(2000);
  });

  it("refreshes less often in a large field", () => {
    expect([2, 100, 1000].map(leastGapMs)).toEqual([1000, 5000, 20_000]);
  });
});
