/** Speaks OpenID Connect with Keycloak or any other provider. It knows nothing of players. */
@NullMarked
package dev.wardroom.account.sso;

import org.jspecify.annotations.NullMarked;
