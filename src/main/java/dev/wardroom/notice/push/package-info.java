/** Web Push, which reaches a closed browser through its maker's push service. */
@NullMarked
package dev.wardroom.notice.push;

import org.jspecify.annotations.NullMarked;
