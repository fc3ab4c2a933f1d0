/**
 * Who is connected, on which node. Each node beats into the database once a second; its players'
 * presence lasts as long as the beat, and a break in it is an {@link dev.wardroom.presence.Outage}.
 */
@NullMarked
package dev.wardroom.presence;

import org.jspecify.annotations.NullMarked;
