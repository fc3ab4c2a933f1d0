/** The key in a big screen's link, which stands in for a login on that page alone. */
export function screenKey(): string | undefined {
  const page = globalThis.location;
  return page?.pathname.startsWith("/screen/") ? /^#([\w-]+)/.exec(page.hash)?.[1] : undefined;
}
