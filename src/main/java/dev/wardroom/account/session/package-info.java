/** Sessions and access rules: turns a cookie or a bearer token into a security identity. */
@NullMarked
package dev.wardroom.account.session;

import org.jspecify.annotations.NullMarked;
