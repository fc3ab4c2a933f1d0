/** Thread pools, serial task queues and scheduled jobs. */
@NullMarked
package dev.wardroom.platform.concurrent;

import org.jspecify.annotations.NullMarked;
