/** Refusals as clients get them, and the translation of exceptions into refusals. */
@NullMarked
package dev.wardroom.platform.error;

import org.jspecify.annotations.NullMarked;
