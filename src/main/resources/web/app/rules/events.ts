import type { Ended, Fired, GameEvent, Seat, Seated, Shot } from "../protocol/values";

export function volleysOf(events: readonly GameEvent[], seat?: Seat): Fired[] {
  return events.filter(
    (event): event is Fired =>
      event.kind === "fired" && (seat === undefined || event.seat === seat),
  );
}

export function shotsBy(events: readonly GameEvent[], seat: Seat): Shot[] {
  return volleysOf(events, seat).flatMap((volley) => volley.shots);
}

/** Every shot of both seats, in the order fired. */
export function allShots(events: readonly GameEvent[]): (Shot & { seat: Seat })[] {
  return volleysOf(events).flatMap(({ seat, shots }) => shots.map((shot) => ({ ...shot, seat })));
}

export function endingOf(events: readonly GameEvent[]): Ended | undefined {
  return events.find((event) => event.kind === "ended");
}

export function cpuSeatsOf(events: readonly GameEvent[]): Seated[] {
  return events.filter((event): event is Seated => event.kind === "seated" && !!event.level);
}
