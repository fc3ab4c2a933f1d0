/** Players, their names and passwords, and the sessions by which requests prove who sent them. */
@NullMarked
package dev.wardroom.account;

import org.jspecify.annotations.NullMarked;
