/** Reports, and what moderators and admins do about them. Every action of theirs is logged. */
@NullMarked
package dev.wardroom.admin;

import org.jspecify.annotations.NullMarked;
