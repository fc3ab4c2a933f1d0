package dev.wardroom.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.bot.Level;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import dev.wardroom.rules.ShipType;
import dev.wardroom.rules.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A parsed match record that has not been verified yet. End reasons and player kinds stay strings,
 * since a newer server may have more of them.
 *
 * @param playerIds by seat
 * @param entries the events that matter for fairness
 * @param unknownKinds the kinds of event that were skipped because this build does not know them
 */
public record ClaimedMatch(
    String id,
    Ruleset ruleset,
    List<@Nullable String> playerIds,
    Result result,
    List<Entry> entries,
    List<String> unknownKinds) {
  private static final Set<String> KINDS = Set.of("seated", "placed", "fired", "hinted", "ended");

  /** One event, with its path in the record. */
  sealed interface Entry {
    String where();
  }

  record Seated(String where, Seat seat, String playerId, String name, @Nullable CpuClaim cpu)
      implements Entry {}

  record Placed(String where, Seat seat, String commitment) implements Entry {}

  record Fired(String where, Seat seat, int turn, List<Shot> shots) implements Entry {}

  record Ended(String where, Result result, List<Reveal> seats) implements Entry {}

  /** What the CPU commits to when it takes its seat. */
  record CpuClaim(
      String level, int version, @Nullable String commitment, List<List<Placement>> memory) {}

  /** One seat's secrets, as {@code ended} shows them. */
  record Reveal(@Nullable List<Placement> ships, @Nullable Secret salt, @Nullable Secret seed) {}

  record Result(@Nullable Seat winner, String reason) {
    @Override
    public String toString() {
      return (winner == null ? "nobody" : "seat " + winner.index()) + " won (" + reason + ")";
    }
  }

  public static ClaimedMatch of(JsonNode json) {
    JsonField root = new JsonField("", json);
    if (root.get("events").isAbsent()) {
      throw new UnverifiableException("this is not a match record: it has no events");
    }
    List<@Nullable String> playerIds = new ArrayList<>();
    for (Seat seat : Seat.BOTH) {
      JsonField player = root.get("seats").of(seat);
      player = player.isAbsent() ? player : player.get("player");
      playerIds.add(player.isAbsent() ? null : player.get("id").id());
    }
    List<Entry> entries =
        root.get("events").list(ClaimedMatch::entry).stream().flatMap(Optional::stream).toList();
    if (entries.stream().noneMatch(Ended.class::isInstance)) {
      throw new UnverifiableException(
          "the record has no ended event, so no fleet is revealed to check");
    }
    List<String> unknownKinds =
        root.get("events").list(event -> event.get("kind").word(KINDS)).stream()
            .filter(kind -> !KINDS.contains(kind))
            .distinct()
            .toList();
    Ruleset ruleset = root.get("ruleset").choice(Ruleset.class);
    return new ClaimedMatch(
        root.get("id").id(), ruleset, playerIds, result(root), entries, unknownKinds);
  }

  Reveal reveal(Seat seat) {
    Entry ended = entries.stream().filter(Ended.class::isInstance).findFirst().orElseThrow();
    return ((Ended) ended).seats().get(seat.index());
  }

  private static Optional<Entry> entry(JsonField event) {
    String where = event.path();
    return switch (event.get("kind").word(KINDS)) {
      case "seated" -> Optional.of(seated(event));
      case "placed" ->
          Optional.of(
              new Placed(where, event.get("seat").seat(), event.get("commitment").commitment()));
      case "fired" ->
          Optional.of(
              new Fired(
                  where,
                  event.get("seat").seat(),
                  event.get("turn").integer(),
                  event.get("shots").list(ClaimedMatch::shot)));
      case "ended" ->
          Optional.of(
              new Ended(
                  where,
                  result(event),
                  Seat.BOTH.stream().map(seat -> revealed(event, seat)).toList()));
      default -> Optional.empty();
    };
  }

  private static Seated seated(JsonField event) {
    JsonField player = event.get("player");
    boolean isCpu =
        player.get("kind").word(Player.Kind.class).equals(Player.Kind.CPU.id())
            || !event.get("level").isAbsent();
    return new Seated(
        event.path(),
        event.get("seat").seat(),
        player.get("id").id(),
        player.get("name").text(),
        isCpu ? cpuClaim(event) : null);
  }

  private static CpuClaim cpuClaim(JsonField event) {
    JsonField memory = event.get("memory");
    return new CpuClaim(
        event.get("level").word(Level.class),
        event.get("botVersion").integer(),
        event.get("seedCommitment").orNull(JsonField::commitment),
        memory.isAbsent() ? List.of() : memory.list(ClaimedMatch::rememberedFleet));
  }

  private static List<Placement> rememberedFleet(JsonField fleet) {
    List<Placement> ships = new ArrayList<>();
    for (String ship : fleet.text().split(",", -1)) {
      String[] parts = ship.split(":", -1);
      Supplier<UnverifiableException> malformed =
          () -> fleet.expected("ships such as carrier:A1:across");
      if (parts.length != 3) {
        throw malformed.get();
      }
      ships.add(
          new Placement(
              Named.find(ShipType.class, parts[0]).orElseThrow(malformed),
              Cell.parse(parts[1]).orElseThrow(malformed),
              Named.find(Direction.class, parts[2]).orElseThrow(malformed)));
    }
    return ships;
  }

  private static Shot shot(JsonField shot) {
    return new Shot(
        shot.get("cell").cell(),
        shot.get("result").choice(Shot.Result.class),
        shot.get("ship").orNull(ClaimedMatch::placement),
        shot.get("mode").orNull(mode -> mode.choice(Shot.Mode.class)));
  }

  private static Placement placement(JsonField ship) {
    return new Placement(
        ship.get("type").choice(ShipType.class),
        ship.get("at").cell(),
        ship.get("direction").choice(Direction.class));
  }

  private static Result result(JsonField holder) {
    return new Result(
        holder.get("winner").orNull(JsonField::seat), holder.get("reason").word(EndReason.class));
  }

  private static Reveal revealed(JsonField ended, Seat seat) {
    return new Reveal(
        ended.get("fleets").of(seat).orNull(fleet -> fleet.list(ClaimedMatch::placement)),
        ended.get("salts").of(seat).orNull(JsonField::secret),
        ended.get("seeds").of(seat).orNull(JsonField::secret));
  }
}
