/** Thread pools and serial task queues. */
@NullMarked
package dev.wardroom.platform.concurrent;

import org.jspecify.annotations.NullMarked;
