package dev.wardroom.account.sso;

import io.quarkus.oidc.AuthorizationCodeTokens;
import java.time.Duration;
import java.util.Optional;

/**
 * What the provider granted at a login or a renewal.
 *
 * @param tellsRoles false for a renewal that brought neither an ID token nor a list of roles
 * @param lifetime how long its access token lasts
 */
record Grant(Identity identity, boolean tellsRoles, ProviderTokens tokens, Duration lifetime) {
  private static final Duration DEFAULT_LIFETIME = Duration.ofMinutes(5);

  /** Some providers issue tokens for weeks, which is too long to miss that a user is disabled. */
  private static final Duration MAX_LIFETIME = Duration.ofHours(12);

  static Duration lifetimeOf(AuthorizationCodeTokens tokens) {
    return Optional.ofNullable(tokens.getAccessTokenExpiresIn())
        .filter(seconds -> seconds > 0)
        .map(seconds -> Duration.ofSeconds(Math.min(seconds, MAX_LIFETIME.toSeconds())))
        .orElse(DEFAULT_LIFETIME);
  }
}
