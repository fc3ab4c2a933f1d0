/** Sessions and access rules: identifies the caller from a cookie or a bearer token. */
@NullMarked
package dev.wardroom.account.session;

import org.jspecify.annotations.NullMarked;
