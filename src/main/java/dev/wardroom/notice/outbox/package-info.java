/** Sends pushes and e-mails in the background, from a queue in the database. */
@NullMarked
package dev.wardroom.notice.outbox;

import org.jspecify.annotations.NullMarked;
