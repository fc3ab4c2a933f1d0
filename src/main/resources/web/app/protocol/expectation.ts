/**
 * Whom this tab takes the browser's cookie to stand for. Every request says so, and the server
 * refuses it if another tab has changed the login meanwhile.
 */
export const expectation = {
  /** A player's id, null for nobody, or undefined until the server has said. */
  player: undefined as string | null | undefined,
  /** Called at any sign that the login or its role is no longer what this tab shows. */
  doubt(): void {},
};

/** The expected player, in the form that the server takes. */
export function expectedPlayer(): string | undefined {
  return expectation.player === null ? "none" : expectation.player;
}

/** For a socket or a download, which cannot carry a header. */
export function asExpected(url: string): string {
  const player = expectedPlayer();
  return player ? `${url}${url.includes("?") ? "&" : "?"}as=${player}` : url;
}
