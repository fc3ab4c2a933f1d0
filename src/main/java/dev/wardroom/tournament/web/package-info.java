/**
 * What clients see of tournaments: the routes, the feed, the chat, the files and the big screen.
 */
@NullMarked
package dev.wardroom.tournament.web;

import org.jspecify.annotations.NullMarked;
