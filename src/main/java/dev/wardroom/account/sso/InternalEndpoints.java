package dev.wardroom.account.sso;

import io.quarkus.arc.Unremovable;
import io.quarkus.oidc.OidcConfigurationMetadata;
import io.quarkus.oidc.common.OidcEndpoint;
import io.quarkus.oidc.common.OidcResponseFilter;
import io.smallrye.mutiny.Uni;
import io.vertx.core.json.JsonObject;
import io.vertx.mutiny.core.buffer.Buffer;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Points the endpoints that this server calls at {@code WARDROOM_OIDC_INTERNAL_URL}, by rewriting
 * the provider's metadata. Those that browsers visit stay as they are.
 */
@Singleton
@Unremovable
@OidcEndpoint(OidcEndpoint.Type.DISCOVERY)
final class InternalEndpoints implements OidcResponseFilter {
  private static final List<String> CALLED_BY_SERVER =
      List.of(
          OidcConfigurationMetadata.TOKEN_ENDPOINT,
          OidcConfigurationMetadata.JWKS_ENDPOINT,
          OidcConfigurationMetadata.USERINFO_ENDPOINT,
          OidcConfigurationMetadata.PUSHED_AUTHORIZATION_REQUEST_ENDPOINT);

  private final OidcSettings settings;

  InternalEndpoints(OidcSettings settings) {
    this.settings = settings;
  }

  @Override
  public Uni<Void> filter(OidcResponseFilterContext response) {
    if (response.statusCode() == 200 && settings.internalUrl().isPresent()) {
      JsonObject metadata = response.responseBody().toJsonObject();
      rewrite(metadata, settings.issuer().orElseThrow(), settings.internalUrl().get());
      response.responseBody(Buffer.buffer(metadata.encode()));
    }
    return Uni.createFrom().voidItem();
  }

  /** An endpoint that is not below the issuer keeps its address. */
  static void rewrite(JsonObject metadata, String issuer, String internalUrl) {
    String outside = withTrailingSlash(issuer);
    for (String endpoint : CALLED_BY_SERVER) {
      String url = metadata.getString(endpoint, "");
      if (url.startsWith(outside)) {
        metadata.put(endpoint, withTrailingSlash(internalUrl) + url.substring(outside.length()));
      }
    }
  }

  static String withTrailingSlash(String url) {
    return url.endsWith("/") ? url : url + "/";
  }
}
