package dev.wardroom.account.sso;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import dev.wardroom.platform.Json;
import dev.wardroom.testing.Ports;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A provider that this server reaches at another address than browsers do. */
class InternalUrlTest {
  /** Nothing listens there. */
  private final String issuer = "http://127.0.0.1:" + Ports.free() + "/realms/wardroom";

  private final LoginAttempt attempt = LoginAttempt.returningTo("/");
  private final URI callback = URI.create("http://localhost/api/v1/sso/callback");
  private HttpServer server;
  private String inside;

  @BeforeEach
  void startProvider() throws IOException, JOSEException {
    RSAKey key = new RSAKeyGenerator(2048).generate();
    SignedJWT idToken =
        new SignedJWT(
            new JWSHeader(JWSAlgorithm.RS256),
            new JWTClaimsSet.Builder()
                .issuer(issuer)
                .subject("nelson")
                .audience("wardroom")
                .claim("nonce", attempt.nonce())
                .claim("iat", Instant.now().getEpochSecond())
                .claim("exp", Instant.now().plusSeconds(600).getEpochSecond())
                .build());
    idToken.sign(new RSASSASigner(key));

    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    inside = "http://127.0.0.1:" + server.getAddress().getPort() + "/inside";
    serve(
        "/.well-known/openid-configuration",
        Map.of(
            "issuer", issuer,
            "authorization_endpoint", issuer + "/auth",
            "end_session_endpoint", issuer + "/logout",
            "token_endpoint", issuer + "/token",
            "jwks_uri", issuer + "/certs",
            "subject_types_supported", List.of("public")));
    serve("/certs", new JWKSet(key).toJSONObject());
    serve(
        "/token",
        Map.of("token_type", "Bearer", "access_token", "opaque", "id_token", idToken.serialize()));
    server.start();
  }

  @AfterEach
  void stopProvider() {
    server.stop(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/"})
  void theServerGoesInsideAndBrowsersStayOutside(String ending) {
    OidcSettings settings = settings(issuer, inside + ending);
    CodeFlow flow = new CodeFlow(new OidcProvider(settings), settings);

    assertThat(flow.begin(attempt, callback).toString()).startsWith(issuer + "/auth?");
    CodeFlow.Granted granted = flow.finish(attempt, "code", callback).orElseThrow();
    assertThat(granted.identity().issuer()).isEqualTo(issuer);
    assertThat(flow.logoutPage(granted.tokens(), callback).orElseThrow().toString())
        .startsWith(issuer + "/logout?");
  }

  @Test
  void aProviderThatNamesAnotherIssuerIsNotUsed() {
    assertThat(new OidcProvider(settings(issuer + "2", inside)).isReachable()).isFalse();
  }

  @Test
  void anEndpointThatIsNotBelowTheIssuerKeepsItsAddress() {
    URI elsewhere = URI.create(issuer + "2/token");
    assertThat(new OidcProvider(settings(issuer, inside)).toInternalUrl(elsewhere))
        .isEqualTo(elsewhere);
  }

  @Test
  void anAddressWithoutASchemeStopsTheStart() {
    assertThatThrownBy(() -> new OidcProvider(settings(issuer, "keycloak:8080")))
        .hasMessageContaining("WARDROOM_OIDC_INTERNAL_URL must look like");
  }

  private void serve(String path, Object json) {
    byte[] body = Json.write(json).getBytes(StandardCharsets.UTF_8);
    server.createContext(
        "/inside" + path,
        exchange -> {
          exchange.getResponseHeaders().set("Content-Type", "application/json");
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
  }

  private static OidcSettings settings(String issuer, String internalUrl) {
    return new SmallRyeConfigBuilder()
        .addDefaultInterceptors()
        .withMapping(OidcSettings.class)
        .withDefaultValue("wardroom.oidc.issuer", issuer)
        .withDefaultValue("wardroom.oidc.internal-url", internalUrl)
        .build()
        .getConfigMapping(OidcSettings.class);
  }
}
