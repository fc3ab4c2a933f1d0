package dev.wardroom.platform;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Wardroom's own settings. {@code wardroom.data-dir} is also {@code WARDROOM_DATA_DIR}, and so on.
 * The command line's {@code SettingsCheck} refuses wrong values before the server starts.
 */
@ConfigMapping(prefix = "wardroom")
public interface Settings {
  String DEFAULT_DATA_DIR = "./data";
  String DEFAULT_SITE_NAME = "Wardroom";

  /** Where the embedded PostgreSQL keeps its data. */
  @WithDefault(DEFAULT_DATA_DIR)
  Path dataDir();

  /** The address that people use, for when it cannot be derived from their requests. */
  Optional<String> publicUrl();

  /** The CPU's pause before a shot. */
  @WithDefault("700ms")
  Duration botDelay();

  /** Whether anybody may play as a guest. */
  @WithDefault("true")
  boolean guests();

  /** Whether people may register and log in with a password. */
  @WithDefault("true")
  boolean passwords();

  /** Who may make an account. */
  @WithDefault("open")
  Registration registration();

  /** Whether guests are off, and everything about players and games needs a login. */
  @WithDefault("false")
  boolean membersOnly();

  /** The name in the header, in titles, in the installed app and in mail. */
  @WithDefault(DEFAULT_SITE_NAME)
  String siteName();

  /** The origins of the sites that may show the leaderboard and the big screen in a frame. */
  Optional<List<String>> embedSites();

  /** The folder for scheduled backups. Without one, there are none. */
  Optional<Path> backupDir();

  @WithDefault("24h")
  Duration backupEvery();

  /** How many scheduled backups are kept. */
  @WithDefault("14")
  int backupKeep();

  /** The account that becomes an admin at start, if there is no admin yet. */
  Optional<String> firstAdmin();

  /** Whom a player who is locked out should ask, such as a name and an e-mail address. */
  Optional<String> contact();

  /** The addresses and ranges of proxies whose forwarding headers are trusted. */
  Optional<List<String>> trustedProxies();

  /** A JDBC URL for the LISTEN connection, for when the usual URL points to a connection pooler. */
  Optional<String> directJdbcUrl();

  /** The bearer token that a scraper must send for the metrics. */
  Optional<String> metricsToken();

  /** Whether browsers may subscribe to Web Push. */
  @WithDefault("true")
  boolean push();

  /** The origins of push services to send to, besides those of the known browsers. */
  Optional<List<String>> pushServices();

  Limits limits();

  /** Limits on the load that a node accepts. */
  interface Limits {
    /** Multiplies every rate limit and every per-address cap. */
    @WithDefault("1")
    double rateFactor();

    /** How many sockets this node takes before it refuses more. */
    @WithDefault("20000")
    int maxSockets();
  }
}
