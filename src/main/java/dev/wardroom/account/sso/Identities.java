package dev.wardroom.account.sso;

import dev.wardroom.account.PlayerRenamed;
import dev.wardroom.account.PlayerRow;
import dev.wardroom.account.Role;
import dev.wardroom.account.name.GuestNames;
import dev.wardroom.account.name.PlayerName;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.rules.Player;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.hibernate.exception.ConstraintViolationException;

/** The player behind each of a provider's identities. The first login makes one. */
@Singleton
final class Identities {
  private static final int ATTEMPTS = 12;

  private final OidcSettings settings;
  private final DatabaseClock clock;
  private final Event<PlayerRenamed> renames;

  Identities(OidcSettings settings, DatabaseClock clock, Event<PlayerRenamed> renames) {
    this.renames = renames;
    this.settings = settings;
    this.clock = clock;
  }

  /** Returns the player's id. At a first login, the guest who signs in becomes that player. */
  String playerOf(Identity identity, Optional<Player> guest) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      int number = attempt;
      try {
        Optional<String> id =
            QuarkusTransaction.requiringNew()
                .call(
                    () ->
                        PlayerRow.identifiedAs(identity.issuer(), identity.subject())
                            .or(() -> enrol(identity, guest, number))
                            .map(row -> row.id));
        if (id.isPresent()) {
          return id.get();
        }
      } catch (ConstraintViolationException lostRace) {
        // For the name, or to the same person's other request. The next attempt sees which.
      }
    }
    throw Failures.busy();
  }

  Role roleOf(Identity identity) {
    if (identity.roles().contains(settings.adminRole())) {
      return Role.ADMIN;
    }
    return identity.roles().contains(settings.moderatorRole()) ? Role.MODERATOR : Role.PLAYER;
  }

  private Optional<PlayerRow> enrol(Identity identity, Optional<Player> guest, int attempt) {
    PlayerName name =
        PlayerName.suggested(identity.names(), attempt)
            .orElseGet(() -> GuestNames.draw(Ids.RANDOM, attempt));
    if (PlayerRow.clashingWith(name, guest.map(Player::id).orElse("")).isPresent()) {
      return Optional.empty();
    }
    PlayerRow row =
        guest
            .flatMap(
                player ->
                    PlayerRow.<PlayerRow>findByIdOptional(
                        player.id(), LockModeType.PESSIMISTIC_WRITE))
            .filter(found -> found.kind == Player.Kind.GUEST && found.deletedAt == null)
            .orElseGet(() -> PlayerRow.create(Player.Kind.ACCOUNT, name, clock.now()));
    row.rename(name);
    row.kind = Player.Kind.ACCOUNT;
    row.issuer = identity.issuer();
    row.subject = identity.subject();
    row.persistAndFlush();
    if (guest.filter(player -> player.id().equals(row.id)).isPresent()) {
      renames.fire(new PlayerRenamed(row.toPlayer()));
    }
    return Optional.of(row);
  }
}
