package dev.wardroom.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event as everybody may see it. Only {@link Ended} has fields for what was secret. */
public sealed interface PublicEvent {

  /** The protocol's name for this kind of event. */
  String kind();

  record Seated(String kind, long at, Seat seat, Player player) implements PublicEvent {}

  /**
   * The CPU's {@code seated}.
   *
   * @param memory the opponent's earlier fleets, each in the form that commitments hash
   */
  record CpuSeated(
      String kind,
      long at,
      Seat seat,
      Player player,
      String level,
      int botVersion,
      String seedCommitment,
      List<String> memory)
      implements PublicEvent {}

  record Placed(String kind, long at, Seat seat, String commitment) implements PublicEvent {}

  record Fired(String kind, long at, Seat seat, int turn, List<Shot> shots)
      implements PublicEvent {}

  record Hinted(String kind, long at, Seat seat, Hint hint) implements PublicEvent {}

  /** The lists are indexed by seat, and hold null for a seat that had no such thing. */
  record Ended(
      String kind,
      long at,
      @Nullable Seat winner,
      EndReason reason,
      List<@Nullable List<Placement>> fleets,
      List<@Nullable String> salts,
      List<@Nullable String> seeds)
      implements PublicEvent {}
}
