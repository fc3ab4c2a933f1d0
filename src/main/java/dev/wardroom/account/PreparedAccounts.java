package dev.wardroom.account;

import dev.wardroom.account.name.PlayerName;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Player;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Optional;

/** Accounts that an admin or the host makes for somebody. Callers check the permission. */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class PreparedAccounts {
  private final Accounts accounts;
  private final DatabaseClock clock;

  PreparedAccounts(Accounts accounts, DatabaseClock clock) {
    this.accounts = accounts;
    this.clock = clock;
  }

  /** Throws a {@link Problem} if the name is invalid or taken. The transaction can go on. */
  @Transactional(value = Transactional.TxType.MANDATORY, dontRollbackOn = Problem.class)
  public PlayerName requireFree(String typed) {
    return UniqueNames.requireFree(typed, "");
  }

  /** Finds who has this name, in any case. */
  public Optional<Player> named(String typed) {
    return PlayerRow.named(typed).map(PlayerRow::toPlayer);
  }

  /** Makes an account that has no password yet. */
  public Player create(PlayerName name) {
    accounts.checkPasswordsEnabled();
    PlayerRow row = PlayerRow.create(Player.Kind.ACCOUNT, name, clock.now());
    UniqueNames.save(row);
    return row.toPlayer();
  }

  public String setRandomPassword(Player player) {
    String password = Ids.next() + Ids.next();
    PlayerRow.flush();
    accounts.resetPassword(player.id(), password);
    return password;
  }
}
