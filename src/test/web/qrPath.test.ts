import { qrPath } from "@app/design/qrPath";
import { expect, it } from "vitest";

it("draws each run of dark modules inside the quiet zone", () => {
  expect(qrPath(["110", "000", "101"])).toBe("M4 4h2v1h-2zM4 6h1v1h-1zM6 6h1v1h-1z");
});
