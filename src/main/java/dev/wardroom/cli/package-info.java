/**
 * The jar's commands: {@code serve}, {@code arena}, which measures the bots, and {@code verify},
 * which checks a match record. The last two need neither a server nor a database.
 */
@NullMarked
package dev.wardroom.cli;

import org.jspecify.annotations.NullMarked;
