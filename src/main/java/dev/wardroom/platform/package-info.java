/**
 * What every feature stands on: settings, JSON, errors, paging, rate limits, background work, the
 * notification bus between nodes, and a mailbox per player. It knows no feature.
 */
@NullMarked
package dev.wardroom.platform;

import org.jspecify.annotations.NullMarked;
