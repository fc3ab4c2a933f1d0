package dev.wardroom.account.sso;

import dev.wardroom.platform.error.Failures;
import io.quarkus.arc.Unremovable;
import io.quarkus.oidc.common.OidcEndpoint;
import io.quarkus.oidc.common.OidcResponseFilter;
import io.smallrye.mutiny.Uni;
import io.vertx.core.json.DecodeException;
import io.vertx.mutiny.core.buffer.Buffer;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An error response from the provider. The extension reports all of them alike, but an ended login,
 * a wrong client secret and an outage each need another reaction.
 */
final class ProviderError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private static final Set<String> LOGIN_ENDED =
      Set.of(
          "invalid_grant",
          "access_denied",
          "interaction_required",
          "login_required",
          "consent_required");

  /** The error codes of RFC 6749 that only the host can do something about. */
  static final Set<String> CLIENT_REFUSED =
      Set.of("invalid_client", "unauthorized_client", "invalid_scope", "unsupported_grant_type");

  private final int status;
  private final String code;

  private ProviderError(int status, String code) {
    super("status " + status + (code.isEmpty() ? "" : ", " + code), null, false, false);
    this.status = status;
    this.code = code;
  }

  static Optional<ProviderError> in(Throwable failure) {
    return Failures.causesOf(failure)
        .filter(ProviderError.class::isInstance)
        .map(ProviderError.class::cast)
        .findFirst();
  }

  boolean isOutage() {
    return status >= 500 || status == 429;
  }

  /** For a token request: whether the user's login or code is no longer good. */
  boolean endsLogin() {
    return !isOutage() && LOGIN_ENDED.contains(code);
  }

  /** For a token request: whether the provider does not accept this server as its client. */
  boolean refusesClient() {
    return !isOutage() && !endsLogin() && (status == 401 || CLIENT_REFUSED.contains(code));
  }

  /** Makes the extension's requests fail with a {@link ProviderError}. */
  @Singleton
  @Unremovable
  @OidcEndpoint({OidcEndpoint.Type.TOKEN, OidcEndpoint.Type.USERINFO, OidcEndpoint.Type.JWKS})
  static final class Filter implements OidcResponseFilter {
    @Override
    public Uni<Void> filter(OidcResponseFilterContext response) {
      return response.statusCode() < 400
          ? Uni.createFrom().voidItem()
          : Uni.createFrom()
              .failure(new ProviderError(response.statusCode(), codeIn(response.responseBody())));
    }

    /** Only the code is kept, because the rest of the body may quote a token. */
    private static String codeIn(@Nullable Buffer body) {
      try {
        return body != null
                && body.toJsonObject().getValue("error") instanceof String code
                && code.matches("\\w{1,40}")
            ? code
            : "";
      } catch (DecodeException notJson) {
        return "";
      }
    }
  }
}
