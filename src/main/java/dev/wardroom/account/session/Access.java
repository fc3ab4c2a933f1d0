package dev.wardroom.account.session;

import dev.wardroom.account.Role;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Player;

/** Who may use a route or a socket command. Every rule needs a session. */
public enum Access {
  /** Anybody who is logged in: a guest, an account or a bot. */
  PLAYER,
  /** A guest or an account, but not a bot. */
  PERSON,
  ACCOUNT,
  MODERATOR,
  ADMIN;

  /** Returns the session if it meets this rule, and otherwise throws a {@link Problem}. */
  public Session check(Session session) {
    Player.Kind kind = session.player().kind();
    if (this == PERSON && kind == Player.Kind.BOT) {
      throw new Problem(
          ErrorCode.FORBIDDEN, "needs-person", "A bot cannot do this; its owner can.");
    }
    if (this == ACCOUNT && kind != Player.Kind.ACCOUNT) {
      throw new Problem(
          ErrorCode.FORBIDDEN, "needs-account", "Only a registered person can do this.");
    }
    Role needed = this == ADMIN ? Role.ADMIN : this == MODERATOR ? Role.MODERATOR : Role.PLAYER;
    if (!session.role().includes(needed)) {
      throw new Problem(
          ErrorCode.FORBIDDEN, "needs-role", "This needs the role of {role}.", needed);
    }
    return session;
  }
}
