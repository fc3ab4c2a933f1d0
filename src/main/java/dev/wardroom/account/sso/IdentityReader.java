package dev.wardroom.account.sso;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.wardroom.platform.error.Failures;
import io.quarkus.oidc.UserInfo;
import io.quarkus.oidc.runtime.TenantConfigContext;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.codec.digest.DigestUtils;
import org.jboss.logging.Logger;

/**
 * Reads a user's names and roles from verified tokens, and asks UserInfo if either is missing. The
 * extension can only ask always or never, and reads roles from only one place. Thread-safe; methods
 * may block.
 */
@Singleton
final class IdentityReader {
  private static final Logger LOG = Logger.getLogger(IdentityReader.class);

  /** How long UserInfo is left alone after it did not answer, so that few requests wait for it. */
  private static final Duration PAUSE_AFTER_OUTAGE = Duration.ofSeconds(10);

  /** UserInfo's claims by the hash of the access token, as an API client sends one many times. */
  private final Cache<String, Map<String, Object>> answers =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(5)).maximumSize(1000).build();

  private final AtomicBoolean warnedOfRefusal = new AtomicBoolean();
  private final OidcProvider provider;
  private final OidcSettings settings;
  private volatile long pausedUntil = System.nanoTime();

  IdentityReader(OidcProvider provider, OidcSettings settings) {
    this.provider = provider;
    this.settings = settings;
  }

  /**
   * For a browser. Keycloak puts roles in the access token, which is read unverified because it
   * came straight from the provider.
   */
  Identity ofLogin(String tenant, Jwt idToken, String accessToken) {
    List<Map<String, Object>> sources = new ArrayList<>(List.of(idToken.claims()));
    Jwt.read(accessToken).ifPresent(access -> sources.add(access.claims()));
    return complete(tenant, idToken, sources, accessToken);
  }

  Identity ofBearer(Jwt token, String text) {
    return complete(OidcTenants.PROGRAMS, token, new ArrayList<>(List.of(token.claims())), text);
  }

  private Identity complete(
      String tenant, Jwt token, List<Map<String, Object>> sources, String accessToken) {
    boolean partial = false;
    if (!Identity.isWhole(sources, settings.rolesClaim())) {
      Optional<Map<String, Object>> answer = userInfo(tenant, accessToken);
      partial = answer.isEmpty();
      // OpenID Connect Core, section 5.3.2, forbids using an answer about another subject.
      answer
          .filter(
              claims -> claims.get("sub") instanceof String sub && sub.equals(token.text("sub")))
          .ifPresent(sources::add);
    }
    return Identity.of(token, sources, settings.rolesClaim(), partial);
  }

  /** Returns empty during an outage, and no claims if the provider has none for this token. */
  private Optional<Map<String, Object>> userInfo(String tenantId, String accessToken) {
    TenantConfigContext tenant = provider.tenant(tenantId);
    if (tenant.getOidcMetadata().getUserInfoUri() == null) {
      return Optional.of(Map.of());
    }
    String key = DigestUtils.sha256Hex(accessToken);
    Optional<Map<String, Object>> claims = Optional.ofNullable(answers.getIfPresent(key));
    if (claims.isEmpty() && System.nanoTime() - pausedUntil >= 0) {
      claims = ask(tenant, accessToken);
      claims.ifPresent(found -> answers.put(key, found));
    }
    return claims;
  }

  private Optional<Map<String, Object>> ask(TenantConfigContext tenant, String accessToken) {
    try {
      UserInfo info = OidcProvider.await(tenant.getOidcProviderClient().getUserInfo(accessToken));
      return Optional.of(new JsonObject(info.getUserInfoString()).getMap());
    } catch (RuntimeException failure) {
      if (OidcProvider.isOutage(failure)) {
        pausedUntil = System.nanoTime() + PAUSE_AFTER_OUTAGE.toNanos();
        if (Failures.shouldLog("provider: UserInfo")) {
          LOG.warnf("The provider's UserInfo cannot be used: %s", Failures.rootOf(failure));
        }
        return Optional.empty();
      }
      // Providers refuse an access token that was issued for another API, or without "openid".
      if (!warnedOfRefusal.getAndSet(true)) {
        LOG.warnf(
            "The provider's UserInfo refused a token (%s), so a user's name or roles may be missing.",
            ProviderError.in(failure).map(Throwable::getMessage).orElse("its answer is not JSON"));
      }
      return Optional.of(Map.of());
    }
  }
}
