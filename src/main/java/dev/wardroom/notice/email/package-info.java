/** Players' e-mail addresses, and the messages that are sent to them. */
@NullMarked
package dev.wardroom.notice.email;

import org.jspecify.annotations.NullMarked;
