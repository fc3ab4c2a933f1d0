/**
 * The admin's page on the health of the server: its release, disk, backups, mail, push and proxy.
 */
@NullMarked
package dev.wardroom.status;

import org.jspecify.annotations.NullMarked;
