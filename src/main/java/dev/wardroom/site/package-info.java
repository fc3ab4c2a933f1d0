/**
 * What makes a server a club's own: its logo, its accent colour, the pages that its admins write,
 * the announcement and the maintenance switch.
 */
@NullMarked
package dev.wardroom.site;

import org.jspecify.annotations.NullMarked;
