/**
 * Players: guests, accounts and bots, with their passwords, roles, sanctions and deletion. The
 * sub-packages handle names, sessions and single sign-on.
 */
@NullMarked
package dev.wardroom.account;

import org.jspecify.annotations.NullMarked;
