package dev.wardroom.platform;

import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.config.spi.ConfigSource;
import org.jspecify.annotations.Nullable;

/** Default settings that depend on the machine. The host's own settings override them. */
public final class MachineDefaults implements ConfigSource {
  // Event loops get half the cores, leaving the rest to database work, the CPU player and garbage
  // collection. With fewer loops, both players of a game also share one more often.
  private final Map<String, String> values =
      Map.of(
          "quarkus.vertx.event-loops-pool-size",
          Integer.toString(Math.max(1, Runtime.getRuntime().availableProcessors() / 2)));

  @Override
  public Set<String> getPropertyNames() {
    return values.keySet();
  }

  @Override
  public @Nullable String getValue(String name) {
    return values.get(name);
  }

  @Override
  public String getName() {
    return "machine defaults";
  }
}
