package dev.wardroom.account;

import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import dev.wardroom.account.name.PlayerName;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.time.Instant;
import java.util.Optional;

/**
 * A name that nobody may take for a time, and nothing that looks like it either. Only hashes of it
 * are stored. Every method needs a transaction.
 */
@Entity
@IdClass(HeldName.Key.class)
public class HeldName extends PanacheEntityBase {
  private static final String CLASHING = "(folded = ?1 or shape = ?2 or foldedShape = ?3)";
  private static final String IN_FORCE = " and heldUntil > current_timestamp";

  record Key(String playerId, Hold cause, String folded) {}

  @Id String playerId;

  @Id
  @Enumerated(EnumType.STRING)
  Hold cause;

  @Id String folded;
  String shape;
  String foldedShape;
  Instant heldUntil;

  static void hold(String playerId, PlayerName name, Hold cause, Instant until) {
    HeldName held = new HeldName();
    held.playerId = playerId;
    held.cause = cause;
    held.folded = sha256Hex(name.folded());
    held.shape = sha256Hex(name.shape());
    held.foldedShape = sha256Hex(name.foldedShape());
    held.heldUntil = until;
    getEntityManager().merge(held);
  }

  /** Whether the name is held against that player, who may take back one that they gave up. */
  public static boolean covers(PlayerName name, String playerId) {
    return HeldName.<HeldName>list(CLASHING + IN_FORCE, hashesOf(name)).stream()
        .anyMatch(held -> held.cause == Hold.RENAMED || !held.playerId.equals(playerId));
  }

  static void release(PlayerName name) {
    delete(CLASHING, hashesOf(name));
  }

  /** Finds the player from whom a moderator took this name. */
  static Optional<PlayerRow> formerBearer(String typed) {
    return PlayerName.lookupKey(typed)
        .flatMap(
            key ->
                HeldName.<HeldName>find(
                        "folded = ?1 and cause = RENAMED" + IN_FORCE, sha256Hex(key))
                    .<HeldName>firstResultOptional())
        .flatMap(held -> PlayerRow.<PlayerRow>findByIdOptional(held.playerId));
  }

  private static Object[] hashesOf(PlayerName name) {
    return new Object[] {
      sha256Hex(name.folded()), sha256Hex(name.shape()), sha256Hex(name.foldedShape())
    };
  }
}
