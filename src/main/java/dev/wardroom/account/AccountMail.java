package dev.wardroom.account;

import dev.wardroom.platform.cluster.Mail;

/** The mail that keeps open sockets in step with their player and their session. */
public final class AccountMail {
  /** Makes a socket read its player again, who may have a new name or role, or be banned. */
  public static final Mail PLAYER_CHANGED = new Mail("PLAYER_CHANGED", "");

  /** Closes the sockets of the session whose id is the body. */
  public static final String SESSION_ENDED = "SESSION_ENDED";

  private AccountMail() {}
}
