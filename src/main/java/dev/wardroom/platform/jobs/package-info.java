/** Recurring work: housekeeping on Quarkus's scheduler, and the few loops with their own thread. */
@NullMarked
package dev.wardroom.platform.jobs;

import org.jspecify.annotations.NullMarked;
