package dev.wardroom.signup;

import dev.wardroom.account.AccountError;
import dev.wardroom.account.Players;
import dev.wardroom.account.PreparedAccounts;
import dev.wardroom.account.name.PlayerName;
import dev.wardroom.account.session.Session;
import dev.wardroom.admin.AdminLog;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Player;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes an account for each name in a list: for all of them, or for none. */
@ApplicationScoped
@Transactional
class Enrolment {
  /**
   * What would become of one line.
   *
   * @param renewed whether it names an account that has never been used, which gets a new code
   * @param refusal why it cannot be an account, in the form of any other refusal
   */
  record Verdict(
      int line,
      String name,
      boolean renewed,
      @Nullable Map<String, Object> refusal,
      @Nullable String detail) {}

  record Slip(Player player, String code) {}

  /** {@code link} is the page on which a code is entered. */
  record Slips(List<Slip> items, String link, long expiresAt) {}

  private final PreparedAccounts accounts;
  private final FirstLogins firstLogins;
  private final Players players;
  private final AdminLog log;
  private final DatabaseClock clock;

  Enrolment(
      PreparedAccounts accounts,
      FirstLogins firstLogins,
      Players players,
      AdminLog log,
      DatabaseClock clock) {
    this.accounts = accounts;
    this.firstLogins = firstLogins;
    this.players = players;
    this.log = log;
    this.clock = clock;
  }

  List<Verdict> judge(NameList list) {
    Map<String, Integer> earlier = new HashMap<>();
    List<Verdict> verdicts = new ArrayList<>();
    for (NameList.Line line : list.lines()) {
      try {
        checkNotRepeated(line, earlier);
        boolean renewed = unusedAccount(line).isPresent();
        if (!renewed) {
          accounts.requireFree(line.name());
        }
        verdicts.add(new Verdict(line.line(), line.name(), renewed, null, null));
      } catch (Problem problem) {
        Map<String, Object> refusal = new HashMap<>(problem.details());
        refusal.put("code", problem.code());
        verdicts.add(new Verdict(line.line(), line.name(), false, refusal, problem.message()));
      }
    }
    return verdicts;
  }

  /**
   * Sending a list again gives new codes to its unused accounts, so a lost sheet can be replaced.
   */
  Slips enrol(Session admin, NameList list, String reason, String linkBase) {
    if (list.columns().isEmpty()) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "which-columns",
          "The list has several columns. Choose those that hold the names.");
    }
    // With these locked, nobody can choose a password between the check and their new code.
    Set<String> locked =
        players
            .lock(
                list.lines().stream()
                    .flatMap(line -> unusedAccount(line).stream())
                    .map(Player::id)
                    .toList())
            .keySet();
    for (Verdict verdict : judge(list)) {
      if (verdict.detail() != null) {
        throw new Problem(
            ErrorCode.BAD_VALUE,
            "bad-line",
            "No account was made, because of line {line}: {cause}",
            verdict.line(),
            verdict.detail());
      }
    }
    log.accountsCreated(admin, list.lines().size(), reason);
    Instant expiresAt = clock.now().plus(FirstLogins.LIFETIME);
    List<Slip> slips = new ArrayList<>();
    for (NameList.Line line : list.lines()) {
      Player player =
          unusedAccount(line)
              .filter(found -> locked.contains(found.id()))
              .orElseGet(() -> accounts.create(PlayerName.parse(line.name())));
      slips.add(new Slip(player, firstLogins.issue(player.id(), expiresAt)));
    }
    return new Slips(slips, linkBase + "/first-login", expiresAt.toEpochMilli());
  }

  private Optional<Player> unusedAccount(NameList.Line line) {
    return accounts.named(line.name()).filter(player -> firstLogins.isAwaitedOf(player.id()));
  }

  private static void checkNotRepeated(NameList.Line line, Map<String, Integer> earlier) {
    PlayerName name = PlayerName.parse(line.name());
    for (String key : List.of("shape " + name.shape(), "folded " + name.foldedShape())) {
      int first = earlier.computeIfAbsent(key, unused -> line.line());
      if (first != line.line()) {
        throw new Problem(
            AccountError.NAME_TAKEN,
            "repeated",
            "Line {line} has the same name, or one that looks like it.",
            first);
      }
    }
  }
}
