/** The PostgreSQL that the server unpacks and runs itself when no external database is set. */
@NullMarked
package dev.wardroom.platform.database.embedded;

import org.jspecify.annotations.NullMarked;
