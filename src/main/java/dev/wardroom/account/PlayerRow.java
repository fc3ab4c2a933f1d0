package dev.wardroom.account;

import dev.wardroom.account.name.PlayerName;
import dev.wardroom.platform.Ids;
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
import java.util.stream.Stream;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/**
 * A guest, an account or a bot. A deleted player's row stays, anonymized, while matches refer to
 * it.
 */
@Entity
@Table(name = "player")
@DynamicUpdate
public class PlayerRow extends PanacheEntityBase {
  @Id public String id;
  String name;

  @Enumerated(EnumType.STRING)
  Player.Kind kind;

  String foldedName;
  String shape;
  String foldedShape;
  @Nullable String passwordHash;
  Instant createdAt;

  /** The role that an admin gave. */
  @Enumerated(EnumType.STRING)
  Role role = Role.PLAYER;

  /** The role that the identity provider gave at the last single sign-on or renewal. */
  @Enumerated(EnumType.STRING)
  Role providedRole = Role.PLAYER;

  @Nullable String issuer;
  @Nullable String subject;

  /** A bot's owner. */
  @Nullable String ownerId;

  @Nullable Instant mutedUntil;
  @Nullable String banReason;

  /** Whether staff have taken the player off the leaderboards. */
  boolean offBoards;

  @Nullable Instant deletedAt;

  /** Whether a deleted player's name has been erased from their games. */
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

  /**
   * Finds a player by id or else by name. An id comes first, also a deleted player's, so that no
   * name can stand in for it.
   */
  static Optional<PlayerRow> withNameOrId(String typed) {
    return Optional.of(typed)
        .filter(Ids::wellFormed)
        .flatMap(id -> PlayerRow.<PlayerRow>findByIdOptional(id))
        .or(() -> named(typed));
  }

  /** Finds who has this name or one like it, or has it as their id. */
  public static Optional<PlayerRow> clashingWith(PlayerName name, String exceptId) {
    return PlayerRow.<PlayerRow>find(
            "(foldedName = ?1 or shape = ?2 or foldedShape = ?3 or id = ?4) and id <> ?5",
            name.folded(),
            name.shape(),
            name.foldedShape(),
            name.text(),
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

  /** Returns the ids of the player and their bots, sorted into lock order. */
  static List<String> idsWithBots(String playerId) {
    return Stream.concat(Stream.of(playerId), botsOf(playerId).stream().map(bot -> bot.id))
        .sorted()
        .toList();
  }

  /** Reloads the row, and locks it until the transaction ends. */
  public static PlayerRow locked(String id) {
    PlayerRow row = withId(id);
    getEntityManager().refresh(row, LockModeType.PESSIMISTIC_WRITE);
    return row;
  }

  static Problem gone() {
    return new Problem(AccountError.UNKNOWN_PLAYER, "deleted", "That player has been deleted.");
  }

  public static Optional<Problem> ban(String name, @Nullable String reason) {
    return Optional.ofNullable(reason)
        .map(
            given ->
                new Problem(
                    AccountError.BANNED,
                    "by-moderator",
                    "{player} is banned: {note}",
                    name,
                    given));
  }

  Optional<PlayerRow> owner() {
    return Optional.ofNullable(ownerId).map(owner -> PlayerRow.<PlayerRow>findById(owner));
  }

  public Role effectiveRole() {
    return Role.effective(role, providedRole);
  }

  public boolean isDeleted() {
    return deletedAt != null;
  }

  public boolean isActiveGuest() {
    return kind == Player.Kind.GUEST && !isDeleted();
  }

  /** Makes this player the account of an identity provider's user. */
  public void linkToIdentity(String issuer, String subject, PlayerName name) {
    rename(name);
    this.kind = Player.Kind.ACCOUNT;
    this.issuer = issuer;
    this.subject = subject;
  }

  public void updateProvidedRole(Role provided) {
    providedRole = provided;
  }

  public void checkNotDeleted() {
    if (isDeleted()) {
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

  /**
   * Removes all personal data, keeping the row so that opponents' matches can still refer to it.
   */
  void anonymize(Instant now) {
    name = PlayerName.ANONYMOUS;
    // This key is unique, and no typed name can match it, because lookup keys are in lower case.
    foldedName = "X" + id;
    shape = foldedName;
    foldedShape = foldedName;
    passwordHash = null;
    issuer = null;
    subject = null;
    role = Role.PLAYER;
    providedRole = Role.PLAYER;
    banReason = null;
    mutedUntil = null;
    offBoards = false;
    deletedAt = now;
  }

  void rename(PlayerName to) {
    name = to.text();
    foldedName = to.folded();
    shape = to.shape();
    foldedShape = to.foldedShape();
  }

  public Player toPlayer() {
    return new Player(id, name, kind);
  }
}
