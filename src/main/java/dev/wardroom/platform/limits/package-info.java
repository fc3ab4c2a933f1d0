/** Rate limits, counted on each node in token buckets. */
@NullMarked
package dev.wardroom.platform.limits;

import org.jspecify.annotations.NullMarked;
