/**
 * Players, their names, passwords, roles and bots, and the sessions by which requests prove who
 * sent them: built-in ones, and those of an OpenID Connect provider.
 */
@NullMarked
package dev.wardroom.account;

import org.jspecify.annotations.NullMarked;
