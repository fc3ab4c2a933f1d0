package dev.wardroom.cli;

import dev.wardroom.platform.Json;
import io.quarkus.runtime.configuration.ConfigUtils;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.Config;

/** The settings from the same places as the server reads them, before or without Quarkus. */
final class Environment {
  static final String JSON_LOGS = "quarkus.log.console.json.enabled";
  static final String HOST = "quarkus.http.host";
  static final String PORT = "quarkus.http.port";

  private Environment() {}

  static Config read() {
    // Until Quarkus sets logging up, it keeps all records, and prints them if the start fails.
    Logger.getLogger("").setLevel(Level.WARNING);
    Set<String> warnings = new LinkedHashSet<>();
    Config config =
        ConfigUtils.emptyConfigBuilder().withCustomizers(new DotEnvSources(warnings::add)).build();
    warnings.forEach(warning -> report(logsJson(config), "WARN", "Warning: " + warning));
    return config;
  }

  /** Prints a line in the log's format, for when the log has not begun or has already ended. */
  static void report(boolean json, String level, String line) {
    System.err.println(
        json
            ? Json.write(
                Map.of("timestamp", Instant.now().toString(), "level", level, "message", line))
            : line);
  }

  /** The name by which hosts know a property. */
  static String variable(String property) {
    return property.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
  }

  static boolean logsJson(Config config) {
    return config.getOptionalValue(JSON_LOGS, Boolean.class).orElse(false);
  }
}
