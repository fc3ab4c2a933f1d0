package dev.wardroom.account.session;

import dev.wardroom.account.Role;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Player;
import java.time.Instant;

/**
 * Who sent a request, and under which login.
 *
 * @param token the token that the client sent. It is never stored
 * @param recheckAt when an open socket must ask {@link Authenticator#recheck} again
 */
public record Session(
    String id, Player player, Role role, Method method, String token, Instant recheckAt) {

  /** How the player logged in. */
  public enum Method implements Named {
    GUEST,
    PASSWORD,
    /** A browser's single sign-on. */
    SSO,
    /** A provider's access token, which has no row of ours. */
    BEARER,
    BOT_TOKEN
  }

  @Override
  public String toString() {
    return "Session " + id;
  }
}
