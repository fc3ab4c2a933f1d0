package dev.wardroom.account.sso;

import com.nimbusds.jwt.JWTClaimsSet;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A user as the identity provider describes them.
 *
 * @param login the provider's session id (the {@code sid} claim), if any
 * @param names candidates for the player's name, best first
 */
record Identity(
    String issuer,
    String subject,
    @Nullable String login,
    List<String> names,
    Set<String> roles,
    Instant issuedAt,
    Instant expiresAt) {

  /**
   * Builds it from verified claims. Roles are also read from {@code more}, because Keycloak puts
   * them in the access token.
   */
  static Identity of(JWTClaimsSet claims, Map<String, Object> more, String rolesClaim) {
    List<String> names =
        Stream.of("preferred_username", "nickname", "name")
            .map(claims::getClaim)
            .filter(String.class::isInstance)
            .map(String.class::cast)
            .toList();
    Set<String> roles =
        Stream.of(claims.getClaims(), more)
            .flatMap(source -> roles(source, rolesClaim))
            .collect(Collectors.toSet());
    return new Identity(
        claims.getIssuer(),
        claims.getSubject(),
        claims.getClaim("sid") instanceof String sid ? sid : null,
        names,
        roles,
        claims.getIssueTime() == null ? Instant.EPOCH : claims.getIssueTime().toInstant(),
        claims.getExpirationTime().toInstant());
  }

  private static Stream<String> roles(Map<?, ?> claims, String path) {
    // The path is first tried as one name, because some providers name claims by URLs, which
    // contain dots.
    if (claims.get(path) instanceof Collection<?> listed) {
      return listed.stream().map(String::valueOf);
    }
    String[] steps = path.split("\\.", 2);
    return steps.length == 2 && claims.get(steps[0]) instanceof Map<?, ?> inner
        ? roles(inner, steps[1])
        : Stream.empty();
  }
}
