/** Leaves room below 5 KB a second for the chat and the socket's own frames. */
const BYTES_PER_MS = 3.5;
const HEADER_BYTES = 500;

/** Spaces out a page's own refreshes by the size of what they fetched. */
export class Budget {
  private freeAt = 0;

  spend(bytes: number, now: number): void {
    this.freeAt = Math.max(this.freeAt, now) + (bytes + HEADER_BYTES) / BYTES_PER_MS;
  }

  waitMs(now: number): number {
    return Math.max(0, this.freeAt - now);
  }
}

/** A crowd often shares one address, and so one limit on requests. */
export function leastGapMs(entrants: number): number {
  return Math.min(20_000, Math.max(1000, entrants * 50));
}
