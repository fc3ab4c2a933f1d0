/**
 * Admission control for HTTP: time and memory limits on connections, and quotas, fair queues and
 * thread pools for requests. It installs itself, and no other package calls it.
 */
@NullMarked
package dev.wardroom.platform.http.admission;

import org.jspecify.annotations.NullMarked;
