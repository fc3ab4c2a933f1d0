package dev.wardroom.cli;

import static java.util.Objects.requireNonNull;

import dev.wardroom.admin.HostActions;
import dev.wardroom.platform.database.CliDatabaseAccess;
import dev.wardroom.platform.database.DatabaseAddress;
import dev.wardroom.platform.database.Schema;
import dev.wardroom.platform.error.StartupFailure;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A node without a port that joins for one action, so that the action runs the server's own code
 * and the other nodes hear of it. Once in a process.
 */
public final class BriefNode implements QuarkusApplication {
  private static final Map<String, String> SETTINGS =
      Map.of(
          "quarkus.http.host-enabled", "false",
          "quarkus.log.console.level", "ERROR",
          "quarkus.log.console.stderr", "true",
          "quarkus.shutdown.delay", "0s",
          "wardroom.first-admin", "");

  // Static, because Quarkus makes the instance.
  private static volatile @Nullable Consumer<HostActions> work;

  private final HostActions host;

  BriefNode(HostActions host) {
    this.host = host;
  }

  static String call(Function<HostActions, String> action) throws SQLException {
    DatabaseAddress database = DatabaseAddress.of(SettingsCheck.ofServer(Environment.read()));
    try (CliDatabaseAccess visit = CliDatabaseAccess.toExisting(database)) {
      checkSchema(visit, database);
      SETTINGS.forEach(System::setProperty);
      visit.asSettings().forEach(System::setProperty);
      CompletableFuture<String> result = new CompletableFuture<>();
      work = host -> result.complete(action.apply(host));
      Quarkus.run(
          BriefNode.class,
          (exitCode, failure) ->
              result.completeExceptionally(
                  failure == null ? StartupFailure.because("it was interrupted.") : failure));
      return result.join();
    }
  }

  /** A node migrates as it starts, and an upgrade must not be a command's side effect. */
  private static void checkSchema(CliDatabaseAccess visit, DatabaseAddress database)
      throws SQLException {
    try (Connection connection = visit.connect()) {
      if (Schema.versionIn(connection) < Schema.latest()) {
        throw StartupFailure.because(
            "this release has not served from the database %s yet. Start the server first."
                .formatted(database));
      }
    }
  }

  @Override
  public int run(String... args) {
    requireNonNull(work).accept(host);
    return 0;
  }
}
