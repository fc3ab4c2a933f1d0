/**
 * The CPU's shooters and placers, heat maps, and the analysis of finished games. Pure: a shot
 * depends only on the level's version, the committed seed and the seat's view.
 */
@NullMarked
package dev.wardroom.bot;

import org.jspecify.annotations.NullMarked;
