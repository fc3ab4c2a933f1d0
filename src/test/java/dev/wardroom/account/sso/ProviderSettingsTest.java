package dev.wardroom.account.sso;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.runtime.configuration.DurationConverter;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.vertx.core.json.JsonObject;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProviderSettingsTest {
  private static final String ISSUER = "https://login.example.org/realms/wardroom";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "openid profile groups",
        "profile groups",
        "openid,profile,groups",
        " profile,  groups openid profile "
      })
  void scopesMayBeSeparatedBySpacesOrCommas(String typed) {
    assertThat(tenants("scopes", typed).get(0).authentication().scopes())
        .hasValue(List.of("profile", "groups"));
  }

  @Test
  void loginParametersAreReadAsAQuery() {
    assertThat(
            tenants("login-parameters", "prompt=login%20consent&hd=example.org")
                .get(0)
                .authentication()
                .extraParams())
        .isEqualTo(Map.of("prompt", "login consent", "hd", "example.org"));
  }

  @ParameterizedTest
  @CsvSource({
    "internal-url, keycloak:8080, WARDROOM_OIDC_INTERNAL_URL must look like",
    "issuer, login.example.org, WARDROOM_OIDC_ISSUER must look like",
    "login-parameters, offline, WARDROOM_OIDC_LOGIN_PARAMETERS must look like",
    "login-parameters, hint=50%, WARDROOM_OIDC_LOGIN_PARAMETERS must look like",
    "login-parameters, scope=email, cannot set scope",
    "login-parameters, hd=a&hd=b, sets hd twice"
  })
  void aMistakeStopsTheStartAndIsNamed(String setting, String value, String message) {
    assertThatThrownBy(() -> tenants(setting, value)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://inside/wardroom", "http://inside/wardroom/"})
  void theServerGoesInsideAndBrowsersStayOutside(String internalUrl) {
    JsonObject metadata =
        JsonObject.of(
            "token_endpoint", ISSUER + "/token",
            "authorization_endpoint", ISSUER + "/auth",
            "end_session_endpoint", ISSUER + "/logout",
            "jwks_uri", ISSUER + "2/keys");

    InternalEndpoints.rewrite(metadata, ISSUER, internalUrl);

    assertThat(metadata.getMap().values())
        .containsExactly(
            "http://inside/wardroom/token",
            ISSUER + "/auth",
            ISSUER + "/logout",
            ISSUER + "2/keys");
  }

  @Test
  @SuppressWarnings(
      "removal") // Its replacement is a named proxy, which needs static configuration.
  void theJvmsProxyIsUsedForTheProvider() {
    ProxySelector before = ProxySelector.getDefault();
    ProxySelector.setDefault(
        ProxySelector.of(InetSocketAddress.createUnresolved("proxy.example.org", 3128)));
    try {
      assertThat(tenants("name", "any"))
          .allMatch(
              tenant ->
                  tenant.proxy().host().equals(Optional.of("proxy.example.org"))
                      && tenant.proxy().port() == 3128);
    } finally {
      ProxySelector.setDefault(before);
    }
  }

  @Test
  void aProviderThatNamesAnotherIssuerIsNotUsed() {
    assertThat(OidcProvider.troubleWith(JsonObject.of("issuer", ISSUER + "/"), ISSUER))
        .contains(ISSUER + "/", "WARDROOM_OIDC_ISSUER");
    assertThat(OidcProvider.troubleWith(JsonObject.of("issuer", ISSUER), ISSUER)).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"//elsewhere.example", "https://elsewhere.example", "/\\elsewhere", "/a\r\nb", ""})
  void aReturnPageOnAnotherSiteCountsAsHome(String requested) {
    assertThat(ReturnPage.orHome(requested)).isEqualTo("/");
  }

  private static List<OidcTenantConfig> tenants(String setting, String value) {
    OidcSettings settings =
        new SmallRyeConfigBuilder()
            .addDefaultInterceptors()
            .withConverter(Duration.class, 200, new DurationConverter())
            .withMapping(OidcSettings.class)
            .withDefaultValue("wardroom.oidc.issuer", ISSUER)
            .withDefaultValue("wardroom.oidc." + setting, value)
            .build()
            .getConfigMapping(OidcSettings.class);
    return new OidcTenants(settings, Optional.empty()).all();
  }
}
