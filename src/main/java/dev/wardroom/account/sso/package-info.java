/** Single sign-on through OpenID Connect, with Keycloak or any other identity provider. */
@NullMarked
package dev.wardroom.account.sso;

import org.jspecify.annotations.NullMarked;
