/** A request that did not succeed, with the protocol's code and a message fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function unreachable(): Refusal {
  return new Refusal("unreachable", "The server cannot be reached. Check your connection.");
}

export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal("client-error", error instanceof Error ? error.message : String(error));
}
