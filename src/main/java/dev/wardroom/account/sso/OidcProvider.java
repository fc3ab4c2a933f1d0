package dev.wardroom.account.sso;

import static java.util.Objects.requireNonNull;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.JWSKeySelector;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import dev.wardroom.account.AccountError;
import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.error.StartupFailure;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The identity provider's endpoints and keys. They are fetched on first use and cached through an
 * outage, so the server can start and verify tokens while the provider is down. Thread-safe.
 */
@Singleton
@Startup(LifecycleOrder.OPEN_DATABASE - 1)
public final class OidcProvider {
  static final int TIMEOUT_MS = 5000;

  private static final Logger LOG = Logger.getLogger(OidcProvider.class);
  private static final Duration PROBE_INTERVAL = Duration.ofSeconds(1);
  private static final int MAX_KEY_SET_BYTES = 256 * 1024;

  private record Discovery(OIDCProviderMetadata metadata, JWSKeySelector<SecurityContext> keys) {}

  private final ReentrantLock probing = new ReentrantLock();
  private final OidcSettings settings;
  private volatile @Nullable Discovery discovery;
  private long nextProbe = System.nanoTime();
  private volatile boolean reachable = true;

  OidcProvider(OidcSettings settings) {
    this.settings = settings;
    settings.issuer().ifPresent(url -> checkAddress("WARDROOM_OIDC_ISSUER", url));
    settings.internalUrl().ifPresent(url -> checkAddress("WARDROOM_OIDC_INTERNAL_URL", url));
  }

  private static void checkAddress(String setting, String url) {
    if (!url.matches("https?://[\\w.\\[\\]:-]+(/[\\w.~%/-]*)?")) {
      throw StartupFailure.because(
          setting + " must look like https://login.example.org/realms/wardroom, not " + url);
    }
  }

  public boolean isConfigured() {
    return settings.issuer().isPresent();
  }

  /**
   * Probes the provider, at most once a second. While it is down, only one caller at a time waits
   * for the probe.
   */
  public boolean isReachable() {
    if (reachable) {
      probing.lock();
    } else if (!probing.tryLock()) {
      return false;
    }
    try {
      if (System.nanoTime() - nextProbe >= 0) {
        probe();
        nextProbe = System.nanoTime() + PROBE_INTERVAL.toNanos();
      }
      return reachable;
    } finally {
      probing.unlock();
    }
  }

  private void probe() {
    String address = settings.internalUrl().orElse(issuer().getValue());
    try {
      // Even when fetched from the internal URL, the metadata must name the configured issuer.
      update(OIDCProviderMetadata.resolve(issuer(), new URL(address), TIMEOUT_MS, TIMEOUT_MS));
      reachable = true;
    } catch (GeneralException | IOException e) {
      if (reachable) {
        LOG.warnf("The provider at %s cannot be used: %s", address, e);
      }
      reachable = false;
    }
  }

  Issuer issuer() {
    return new Issuer(
        settings
            .issuer()
            .orElseThrow(
                () ->
                    new Problem(
                        AccountError.LOGIN_DISABLED, "sso", "This server has no single sign-on.")));
  }

  OIDCProviderMetadata metadata() {
    return discovery().metadata();
  }

  /** Rewrites one of the provider's public endpoints to its internal URL, if one is set. */
  URI toInternalUrl(URI endpoint) {
    String outside = withTrailingSlash(issuer().getValue());
    String address = endpoint.toString();
    return settings
        .internalUrl()
        .filter(inside -> address.startsWith(outside))
        .map(inside -> URI.create(withTrailingSlash(inside) + address.substring(outside.length())))
        .orElse(endpoint);
  }

  private static String withTrailingSlash(String url) {
    return url.endsWith("/") ? url : url + "/";
  }

  JWSKeySelector<SecurityContext> keys() {
    return discovery().keys();
  }

  Problem unavailable() {
    return new Problem(
            AccountError.SSO_UNAVAILABLE,
            "not-answering",
            "The login service ({provider}) is not answering. Games under way go on;"
                + " try again in a moment.",
            settings.name())
        .withRetryAfter(Duration.ofSeconds(5));
  }

  private Discovery discovery() {
    if (discovery == null && !isReachable()) {
      throw unavailable();
    }
    return requireNonNull(discovery);
  }

  private void update(OIDCProviderMetadata metadata) throws IOException {
    Discovery before = discovery;
    if (before != null && before.metadata().getJWKSetURI().equals(metadata.getJWKSetURI())) {
      discovery = new Discovery(metadata, before.keys());
      return;
    }
    JWKSource<SecurityContext> keys =
        JWKSourceBuilder.create(
                toInternalUrl(metadata.getJWKSetURI()).toURL(),
                new DefaultResourceRetriever(TIMEOUT_MS, TIMEOUT_MS, MAX_KEY_SET_BYTES))
            .refreshAheadCache(false)
            .outageTolerant(Duration.ofDays(1).toMillis())
            .build();
    // Only public-key signatures are accepted: never "none", and never a MAC keyed with a public
    // key.
    discovery =
        new Discovery(
            metadata,
            new JWSVerificationKeySelector<>(Set.copyOf(JWSAlgorithm.Family.SIGNATURE), keys));
  }
}
