/** Sessions: who is calling, by cookie or bearer token, and for how long. */
@NullMarked
package dev.wardroom.account.session;

import org.jspecify.annotations.NullMarked;
