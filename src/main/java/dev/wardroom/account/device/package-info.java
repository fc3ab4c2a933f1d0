/** Device codes, which log a second browser in as the same player. */
@NullMarked
package dev.wardroom.account.device;

import org.jspecify.annotations.NullMarked;
