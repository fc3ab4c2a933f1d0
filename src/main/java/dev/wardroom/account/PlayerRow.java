package dev.wardroom.account;

import dev.wardroom.account.name.PlayerName;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Player;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "player")
@DynamicUpdate
public class PlayerRow extends PanacheEntityBase {
  @Id public String id;
  String name;

  @Enumerated(EnumType.STRING)
  public Player.Kind kind;

  String foldedName;
  String shape;
  String foldedShape;
  @Nullable String passwordHash;
  Instant createdAt;

  /** The role that an admin gave. */
  @Enumerated(EnumType.STRING)
  Role role = Role.PLAYER;

  /** The role that the provider gave at the last single sign-on or renewal. */
  @Enumerated(EnumType.STRING)
  public Role providedRole = Role.PLAYER;

  public @Nullable String issuer;
  public @Nullable String subject;

  /** A bot's owner. */
  @Nullable String ownerId;

  @Nullable Instant mutedUntil;
  @Nullable String banReason;
  public @Nullable Instant deletedAt;

  /** Whether a deleted player's games have been cleared of their name. */
  boolean erased;

  public static PlayerRow create(Player.Kind kind, PlayerName name, Instant now) {
    PlayerRow row = new PlayerRow();
    row.id = Ids.next();
    row.kind = kind;
    row.createdAt = now;
    row.rename(name);
    return row;
  }

  static PlayerRow withId(String id) {
    return PlayerRow.<PlayerRow>findByIdOptional(id).orElseThrow(PlayerRow::gone);
  }

  static Optional<PlayerRow> named(String typed) {
    return PlayerName.lookupKey(typed)
        .flatMap(key -> PlayerRow.<PlayerRow>find("foldedName", key).firstResultOptional());
  }

  public static Optional<PlayerRow> clashingWith(PlayerName name, String exceptId) {
    return PlayerRow.<PlayerRow>find(
            "(foldedName = ?1 or shape = ?2 or foldedShape = ?3) and id <> ?4",
            name.folded(),
            name.shape(),
            name.foldedShape(),
            exceptId)
        .firstResultOptional();
  }

  public static Optional<PlayerRow> identifiedAs(String issuer, String subject) {
    return PlayerRow.<PlayerRow>find("issuer = ?1 and subject = ?2", issuer, subject)
        .firstResultOptional();
  }

  static List<PlayerRow> botsOf(String ownerId) {
    return list("ownerId = ?1 and deletedAt is null order by createdAt", ownerId);
  }

  /** The row as it is now, which nobody else can change until the transaction ends. */
  public static PlayerRow locked(String id) {
    PlayerRow row = withId(id);
    getEntityManager().refresh(row, LockModeType.PESSIMISTIC_WRITE);
    return row;
  }

  static Problem gone() {
    return new Problem(ErrorCode.UNKNOWN_PLAYER, "deleted", "That player has been deleted.");
  }

  public static Optional<Problem> ban(String name, @Nullable String reason) {
    return Optional.ofNullable(reason)
        .map(
            given ->
                new Problem(
                    ErrorCode.BANNED, "by-moderator", "{player} is banned: {note}", name, given));
  }

  Optional<PlayerRow> owner() {
    return Optional.ofNullable(ownerId).map(owner -> PlayerRow.<PlayerRow>findById(owner));
  }

  public Role effectiveRole() {
    return Role.effective(role, providedRole);
  }

  public void checkNotDeleted() {
    if (deletedAt != null) {
      throw gone();
    }
  }

  public void checkNotBanned() {
    ban(name, banReason)
        .ifPresent(
            refusal -> {
              throw refusal;
            });
    owner().ifPresent(PlayerRow::checkNotBanned);
  }

  /** Leaves only what the opponents' matches need. */
  void forget(Instant now) {
    name = PlayerName.ANONYMOUS;
    // Unique, and nothing that a typed name can match, as no key has a capital letter.
    foldedName = "X" + id;
    shape = foldedName;
    foldedShape = foldedName;
    passwordHash = null;
    issuer = null;
    subject = null;
    role = Role.PLAYER;
    providedRole = Role.PLAYER;
    banReason = null;
    deletedAt = now;
  }

  public void rename(PlayerName to) {
    name = to.text();
    foldedName = to.folded();
    shape = to.shape();
    foldedShape = to.foldedShape();
  }

  public Player toPlayer() {
    return new Player(id, name, kind);
  }
}
