/**
 * Notices, which tell a player what happened while they were not looking. Features add them through
 * {@link dev.wardroom.notice.Notices}.
 */
@NullMarked
package dev.wardroom.notice;

import org.jspecify.annotations.NullMarked;
