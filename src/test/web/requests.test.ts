import { type ApiUrl, apiUrl, withQuery } from "@app/protocol/requests";
import type { Profile } from "@app/protocol/values";
import { describe, expect, expectTypeOf, it } from "vitest";

describe("the URL of a route", () => {
  it("escapes its parameters, so that no name can change the route", () => {
    const url = apiUrl("GET /players/{name}/ratings", { name: "a/b?", query: { after: "c&d" } });
    expect(url).toBe("/players/a%2Fb%3F/ratings?after=c%26d");
  });

  it("can gain a query, or add to the one that it has", () => {
    const first = withQuery(apiUrl("GET /blocks", {}), { limit: 20 });
    expect(first).toBe("/blocks?limit=20");
    expect(withQuery(first, { after: "x" })).toBe("/blocks?limit=20&after=x");
  });

  it("is typed by the route's description", () => {
    expectTypeOf(apiUrl("GET /players/{name}", { name: "a" })).toEqualTypeOf<ApiUrl<Profile>>();
    // @ts-expect-error: the route needs a name.
    apiUrl("GET /players/{name}", {});
    // @ts-expect-error: the route has no such parameter.
    apiUrl("GET /blocks", { query: { limt: 20 } });
  });
});
