/**
 * Saves a snapshot of every table in one file, and restores such a file into an empty database. It
 * uses plain JDBC, because it runs without Quarkus. Both directions stream, so memory use does not
 * grow with the data.
 */
@NullMarked
package dev.wardroom.backup;

import org.jspecify.annotations.NullMarked;
