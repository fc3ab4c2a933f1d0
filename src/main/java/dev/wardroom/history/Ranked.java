package dev.wardroom.history;

import dev.wardroom.platform.http.Cursor;

/** A row of a leaderboard, which is ordered by score and then by id, both falling. */
interface Ranked {
  Cursor position();
}
