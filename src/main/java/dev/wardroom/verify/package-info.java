/** Checks an exported match without a server: the commitments, every shot and the result. */
@NullMarked
package dev.wardroom.verify;

import org.jspecify.annotations.NullMarked;
