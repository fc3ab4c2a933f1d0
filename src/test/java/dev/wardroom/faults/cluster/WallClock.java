package dev.wardroom.faults.cluster;

import dev.wardroom.testing.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A node's time of day, which libfaketime lets jump while it runs. Its uptime stays true. */
public final class WallClock {
  public static final String MISSING =
      "No clock is moved, because libfaketime is not installed (apt-get install libfaketime).";

  private static final Pattern LOGGED_REQUEST =
      Pattern.compile("(?m)^(\\S+ \\S+),\\d+ INFO .*GET /api/v1/rulesets");
  private static final DateTimeFormatter LOG_TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);
  private static final long TOLERANCE_SECONDS = 30;

  private final ServerProcess server;
  private final FakeTime time;

  WallClock(ServerProcess server, Path file) throws IOException {
    this.server = server;
    this.time = new FakeTime(file);
    time.forJvm().forEach(server::with);
    // A logged request shows what time the node thinks it is.
    server
        .with("TZ", "UTC")
        .with("QUARKUS_HTTP_ACCESS_LOG_ENABLED", "true")
        .with("QUARKUS_HTTP_ACCESS_LOG_EXCLUDE_PATTERN", "/(ws|q)/.*");
  }

  public static boolean canJump() {
    return FakeTime.isInstalled();
  }

  /** Returns once the node's log shows the new time. The clock stays wrong, across restarts too. */
  public void jump(Duration by) throws IOException {
    time.add(by);
    Duration offset = time.offset();
    Wait.until(
        "the node's log is " + offset + " off",
        Duration.ofMillis(250),
        () -> {
          server.status("/api/v1/rulesets");
          long expected = System.currentTimeMillis() / 1000 + offset.toSeconds();
          return lastLoggedSecond()
              .filter(logged -> Math.abs(logged - expected) < TOLERANCE_SECONDS)
              .isPresent();
        });
  }

  void tidyAfterExit() {
    FakeTime.tidyAfter(server.pid());
  }

  private Optional<Long> lastLoggedSecond() {
    return LOGGED_REQUEST
        .matcher(server.log())
        .results()
        .map(line -> LocalDateTime.parse(line.group(1), LOG_TIME).toEpochSecond(ZoneOffset.UTC))
        .reduce((earlier, later) -> later);
  }
}
