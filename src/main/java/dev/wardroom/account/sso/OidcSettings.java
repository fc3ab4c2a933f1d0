package dev.wardroom.account.sso;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.Optional;

/** Single sign-on, which is on where an issuer is set. */
@ConfigMapping(prefix = "wardroom.oidc")
public interface OidcSettings {
  Optional<String> issuer();

  /** The issuer's address for this server, where it cannot use the one that browsers do. */
  Optional<String> internalUrl();

  @WithDefault("wardroom")
  String clientId();

  /** For a confidential client. A public one has PKCE alone. */
  Optional<String> clientSecret();

  /** What a bearer token's {@code aud} must hold. */
  @WithDefault("${wardroom.oidc.client-id}")
  String audience();

  /** What the login button calls the provider. */
  @WithDefault("single sign-on")
  String name();

  /** The claim that lists roles, with dots for nesting. */
  @WithDefault("realm_access.roles")
  String rolesClaim();

  @WithDefault("moderator")
  String moderatorRole();

  @WithDefault("admin")
  String adminRole();
}
