/** Forgotten passwords, which are replaced with a recovery code or by a link in an e-mail. */
@NullMarked
package dev.wardroom.recovery;

import org.jspecify.annotations.NullMarked;
