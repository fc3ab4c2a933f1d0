package dev.wardroom.account;

import dev.wardroom.account.session.Session;
import dev.wardroom.account.session.SessionRow;
import dev.wardroom.account.session.Sessions;
import dev.wardroom.platform.PlainText;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Explanation.Term;
import dev.wardroom.rules.Player;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** People's bot accounts and their API tokens. */
@ApplicationScoped
@Transactional
public class Bots {
  private static final int MAX_BOTS = 5;
  private static final int MAX_TOKENS = 5;
  private static final int MAX_LABEL = 40;

  /** A bot as its owner sees it. */
  record Bot(
      Player player,
      List<Sessions.Entry> tokens,
      @Nullable String banReason,
      @Nullable Long mutedUntil,
      boolean offBoards) {}

  record NewToken(String id, String token) {}

  private final Sessions sessions;
  private final PlayerManagement management;
  private final DatabaseClock clock;

  Bots(Sessions sessions, PlayerManagement management, DatabaseClock clock) {
    this.sessions = sessions;
    this.management = management;
    this.clock = clock;
  }

  List<Bot> of(Player owner) {
    return PlayerRow.botsOf(owner.id()).stream()
        .map(management::details)
        .map(
            bot ->
                new Bot(
                    bot.player(),
                    sessions.of(bot.player().id(), ""),
                    bot.banReason(),
                    bot.mutedUntil(),
                    bot.offBoards()))
        .toList();
  }

  /** Returns the owner's bot with that name or id, or throws a {@link Problem}. */
  public Player owned(Player owner, String name) {
    return PlayerRow.withNameOrId(name)
        .filter(row -> owner.id().equals(row.ownerId) && !row.isDeleted())
        .map(PlayerRow::toPlayer)
        .orElseThrow(
            () ->
                new Problem(
                    AccountError.UNKNOWN_PLAYER,
                    "no-such-bot",
                    "You have no bot called {name:quoted}.",
                    name));
  }

  Player create(Player owner, String name) {
    PlayerRow.locked(owner.id()).checkNotDeleted();
    if (PlayerRow.botsOf(owner.id()).size() >= MAX_BOTS) {
      throw new Problem(ErrorCode.TOO_MANY, "bots", "You can have at most {max} bots.", MAX_BOTS);
    }
    PlayerRow bot =
        PlayerRow.create(Player.Kind.BOT, UniqueNames.requireFree(name, ""), clock.now());
    bot.ownerId = owner.id();
    UniqueNames.save(bot);
    return bot.toPlayer();
  }

  NewToken issueToken(Player bot, String label) {
    PlayerRow row = PlayerRow.locked(bot.id());
    row.checkNotDeleted();
    if (SessionRow.count("playerId", bot.id()) >= MAX_TOKENS) {
      throw new Problem(
          ErrorCode.TOO_MANY,
          "tokens",
          "A bot can have at most {max} tokens. Revoke one first.",
          MAX_TOKENS);
    }
    Session session =
        sessions.open(
            row,
            Session.Method.BOT_TOKEN,
            PlainText.line(label, new Term("token-label", "label"), MAX_LABEL));
    return new NewToken(session.id(), session.token());
  }
}
