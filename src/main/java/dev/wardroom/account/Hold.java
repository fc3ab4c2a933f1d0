package dev.wardroom.account;

import java.time.Duration;
import java.time.Instant;

/** Why a name, or a single sign-on identity, is remembered after its player has given it up. */
public enum Hold {
  /** A moderator took the name away. */
  RENAMED(Duration.ofDays(365)),
  /** The player was deleted, or changed their name, while banned, muted or off the boards. */
  SANCTIONED(Duration.ofDays(365)),
  /** The player was deleted, or changed their name, while a report on them was open. */
  REPORTED(Duration.ofDays(90));

  private final Duration longest;

  Hold(Duration longest) {
    this.longest = longest;
  }

  /** When a hold that begins now ends at the latest. */
  public Instant latestEnd(Instant now) {
    return now.plus(longest);
  }
}
