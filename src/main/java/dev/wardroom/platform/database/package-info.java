/**
 * Access to PostgreSQL: connections, migrations, plain SQL, group commits, health and the shared
 * clock.
 */
@NullMarked
package dev.wardroom.platform.database;

import org.jspecify.annotations.NullMarked;
