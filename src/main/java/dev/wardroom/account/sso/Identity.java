package dev.wardroom.account.sso;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A user as the identity provider describes them.
 *
 * @param login the provider's session id (the {@code sid} claim), if any
 * @param names candidates for the player's name, best first
 * @param partial whether names or roles may be missing because UserInfo did not answer
 */
record Identity(
    String issuer,
    String subject,
    @Nullable String login,
    List<String> names,
    Set<String> roles,
    boolean hasRolesClaim,
    Instant issuedAt,
    Instant expiresAt,
    boolean partial) {

  /** Builds it from a verified token, with the names and roles in any of the sets of claims. */
  static Identity of(
      Jwt token, List<Map<String, Object>> sources, String rolesClaim, boolean partial) {
    return new Identity(
        requireNonNull(token.text("iss")),
        requireNonNull(token.text("sub")),
        token.text("sid"),
        namesIn(sources),
        sources.stream()
            .flatMap(source -> rolesIn(source, rolesClaim).stream())
            .flatMap(Collection::stream)
            .map(String::valueOf)
            .collect(Collectors.toSet()),
        hasRoles(sources, rolesClaim),
        time(token, "iat"),
        time(token, "exp"),
        partial);
  }

  /** Whether the claims hold both a name and a list of roles, which may be empty. */
  static boolean isWhole(List<Map<String, Object>> sources, String rolesClaim) {
    return !namesIn(sources).isEmpty() && hasRoles(sources, rolesClaim);
  }

  private static boolean hasRoles(List<Map<String, Object>> sources, String rolesClaim) {
    return sources.stream().anyMatch(source -> rolesIn(source, rolesClaim).isPresent());
  }

  private static List<String> namesIn(List<Map<String, Object>> sources) {
    return Stream.of("preferred_username", "nickname", "name")
        .flatMap(claim -> sources.stream().map(source -> source.get(claim)))
        .filter(String.class::isInstance)
        .map(String.class::cast)
        .distinct()
        .toList();
  }

  private static Optional<Collection<?>> rolesIn(Map<?, ?> claims, String path) {
    // The path is first tried as one name, because some providers name claims by URLs, which
    // contain dots.
    if (claims.get(path) instanceof Collection<?> listed) {
      return Optional.of(listed);
    }
    String[] steps = path.split("\\.", 2);
    return steps.length == 2 && claims.get(steps[0]) instanceof Map<?, ?> inner
        ? rolesIn(inner, steps[1])
        : Optional.empty();
  }

  private static Instant time(Jwt token, String claim) {
    return token.claims().get(claim) instanceof Number seconds
        ? Instant.ofEpochSecond(seconds.longValue())
        : Instant.EPOCH;
  }
}
