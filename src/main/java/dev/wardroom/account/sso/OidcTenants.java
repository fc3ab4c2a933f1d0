package dev.wardroom.account.sso;

import dev.wardroom.platform.error.StartupFailure;
import dev.wardroom.platform.http.PublicAddress;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.quarkus.oidc.Oidc;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.OidcTenantConfigBuilder;
import io.quarkus.oidc.runtime.OidcTenantConfig.ApplicationType;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Configures Quarkus's OIDC extension from the {@code WARDROOM_OIDC_*} settings. All tenants are
 * the same provider. There are several because a tenant has one audience and one scheme.
 */
@Singleton
final class OidcTenants {
  /** The code flow of browsers that reach this server by plain HTTP, and all renewals. */
  static final String BROWSERS = "browsers";

  /** The code flow of browsers that reach it by HTTPS, usually through a proxy. */
  static final String BROWSERS_TLS = "browsers-tls";

  /** The access tokens of API clients. */
  static final String PROGRAMS = "programs";

  /** Back-channel logout tokens. */
  static final String LOGOUTS = "logouts";

  static final String COOKIE_PATH = "/api/v1/sso";
  private static final String CALLBACK = "/api/v1/sso/callback";

  private static final Duration MAX_LOGIN_TIME = Duration.ofMinutes(30);
  private static final int CLOCK_SKEW_SECONDS = 60;

  /** Limits how often a token with an unknown key makes this server fetch the provider's keys. */
  private static final Duration MIN_KEY_REFRESH_INTERVAL = Duration.ofSeconds(30);

  /** The parameters of a login that the extension sets itself. */
  private static final Set<String> RESERVED_PARAMETERS =
      Set.of(
          "response_type",
          "response_mode",
          "client_id",
          "redirect_uri",
          "scope",
          "state",
          "nonce",
          "code_challenge",
          "code_challenge_method");

  private final OidcSettings settings;
  private final Optional<String> publicUrl;

  @Inject
  OidcTenants(OidcSettings settings, PublicAddress address) {
    this(settings, address.configured());
  }

  OidcTenants(OidcSettings settings, Optional<String> publicUrl) {
    this.settings = settings;
    this.publicUrl = publicUrl;
  }

  void register(@Observes Oidc oidc) {
    all().forEach(oidc::create);
  }

  List<OidcTenantConfig> all() {
    settings.internalUrl().ifPresent(url -> checkAddress("WARDROOM_OIDC_INTERNAL_URL", url));
    return settings.issuer().map(this::tenantsOf).orElse(List.of());
  }

  private List<OidcTenantConfig> tenantsOf(String issuer) {
    checkAddress("WARDROOM_OIDC_ISSUER", issuer);
    return List.of(
        browsers(BROWSERS, issuer, false),
        browsers(BROWSERS_TLS, issuer, true),
        tenant(PROGRAMS, issuer)
            .token()
            .audience(settings.audience())
            .subjectRequired()
            .issuedAtRequired(false)
            .end()
            .build(),
        // API clients log in under client ids of their own, which their logout tokens name.
        tenant(LOGOUTS, issuer)
            .token()
            .audience("any")
            .lifespanGrace(CLOCK_SKEW_SECONDS)
            .end()
            .build());
  }

  private OidcTenantConfig browsers(String id, String issuer, boolean tls) {
    return tenant(id, issuer)
        .applicationType(ApplicationType.WEB_APP)
        .token()
        .audience(settings.clientId())
        .subjectRequired()
        .lifespanGrace(CLOCK_SKEW_SECONDS)
        .end()
        .authentication()
        .redirectPath(publicUrl.orElse("") + CALLBACK)
        .forceRedirectHttpsScheme(tls)
        .restorePathAfterRedirect()
        .scopes(scopes())
        .extraParams(loginParameters())
        .pkceRequired()
        .nonceRequired()
        .stateSecret(stateSecret(issuer))
        .stateCookieAge(MAX_LOGIN_TIME)
        .cookiePath(COOKIE_PATH)
        .cookieForceSecure(tls)
        .end()
        // SessionRowsOnly keeps no tokens, so there is nothing for the extension to encrypt.
        .tokenStateManager()
        .encryptionRequired(false)
        .end()
        .build();
  }

  private OidcTenantConfigBuilder tenant(String id, String issuer) {
    String url = settings.internalUrl().orElse(issuer);
    OidcTenantConfigBuilder tenant =
        OidcTenantConfig.authServerUrl(url)
            .tenantId(id)
            .clientId(settings.clientId())
            .connectionTimeout(OidcProvider.TIMEOUT)
            .connectionRetryCount(1);
    settings.clientSecret().ifPresent(tenant::credentials);
    proxyFor(url).ifPresent(proxy -> tenant.proxy(proxy.getHostString(), proxy.getPort()));
    // Without introspection, a junk token is refused here and causes no request to the provider.
    return tenant
        .token()
        .issuer(issuer)
        .allowJwtIntrospection(false)
        .allowOpaqueTokenIntrospection(false)
        .forcedJwkRefreshInterval(MIN_KEY_REFRESH_INTERVAL)
        .end()
        .jwks()
        .tryAll()
        .end();
  }

  /**
   * Any node may finish a login, so all must derive the same key for its cookie. For a public
   * client the key is no secret, and need not be: the cookie is HttpOnly and holds only that
   * browser's own nonce and PKCE verifier.
   */
  private String stateSecret(String issuer) {
    return DigestUtils.sha256Hex(
        String.join(" ", "state", issuer, settings.clientId(), settings.clientSecret().orElse("")));
  }

  /** The extension adds {@code openid} itself. */
  private List<String> scopes() {
    return Stream.of(settings.scopes().split("[\\s,]+"))
        .filter(scope -> !scope.isEmpty() && !scope.equals("openid"))
        .distinct()
        .toList();
  }

  private Map<String, String> loginParameters() {
    String typed = settings.loginParameters().orElse("").strip();
    if (!typed.matches("([\\w.-]+=([^&%\\s]|%\\p{XDigit}{2})++(&|$))*+")) {
      throw StartupFailure.because(
          "WARDROOM_OIDC_LOGIN_PARAMETERS must look like access_type=offline&prompt=consent, not "
              + typed);
    }
    Map<String, List<String>> parameters = new QueryStringDecoder(typed, false).parameters();
    parameters.forEach(
        (name, values) -> {
          if (RESERVED_PARAMETERS.contains(name)) {
            throw StartupFailure.because(
                "WARDROOM_OIDC_LOGIN_PARAMETERS cannot set " + name + ", which Wardroom sets.");
          }
          if (values.size() > 1) {
            throw StartupFailure.because("WARDROOM_OIDC_LOGIN_PARAMETERS sets " + name + " twice.");
          }
        });
    return parameters.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, each -> each.getValue().get(0)));
  }

  /**
   * The JVM's HTTP proxy for that URL, as {@code -Dhttps.proxyHost} sets it. Vert.x ignores that.
   */
  static Optional<InetSocketAddress> proxyFor(String url) {
    URI uri = URI.create(url);
    // A host name with an underscore, which Compose allows, has no host as a URI.
    return uri.getHost() == null
        ? Optional.empty()
        : ProxySelector.getDefault().select(uri).stream()
            .filter(proxy -> proxy.type() == Proxy.Type.HTTP)
            .map(proxy -> (InetSocketAddress) proxy.address())
            .findFirst();
  }

  private static void checkAddress(String setting, String url) {
    if (!url.matches("https?://[\\w.\\[\\]:-]+(/[\\w.~%/-]*)?")) {
      throw StartupFailure.because(
          setting + " must look like https://login.example.org/realms/wardroom, not " + url);
    }
  }
}
