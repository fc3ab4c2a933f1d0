package dev.wardroom.tournament;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The host's settings for tournaments. */
@ConfigMapping(prefix = "wardroom.tournaments")
public interface TournamentSettings {
  /** Whether only moderators and admins may make one. */
  @WithDefault("false")
  boolean staffOnly();
}
