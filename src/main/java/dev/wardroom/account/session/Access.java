package dev.wardroom.account.session;

import dev.wardroom.account.Role;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Player;

/**
 * Who may use a socket command or a route. Every rule needs a session. A route names its rule
 * through {@link Roles}.
 */
public enum Access implements Named {
  /** Anybody who is logged in: a guest, an account or a bot. */
  PLAYER,
  /** A guest or an account, but not a bot. */
  PERSON,
  ACCOUNT,
  MODERATOR,
  ADMIN;

  /** Throws a {@link Problem} unless the session meets this rule. */
  public void check(Session session) {
    if (!allows(session)) {
      throw refusal();
    }
  }

  boolean allows(Session session) {
    return switch (this) {
      case PLAYER -> true;
      case PERSON -> session.player().kind() != Player.Kind.BOT;
      case ACCOUNT -> session.player().kind() == Player.Kind.ACCOUNT;
      case MODERATOR -> session.role().includes(Role.MODERATOR);
      case ADMIN -> session.role().includes(Role.ADMIN);
    };
  }

  /** What a caller who does not meet this rule is told. */
  Problem refusal() {
    return switch (this) {
      case PLAYER -> Credential.missing();
      case PERSON ->
          new Problem(ErrorCode.FORBIDDEN, "needs-person", "A bot cannot do this; its owner can.");
      case ACCOUNT ->
          new Problem(
              ErrorCode.FORBIDDEN, "needs-account", "Only a registered person can do this.");
      case MODERATOR -> needs(Role.MODERATOR);
      case ADMIN -> needs(Role.ADMIN);
    };
  }

  private static Problem needs(Role role) {
    return new Problem(ErrorCode.FORBIDDEN, "needs-role", "This needs the role of {role}.", role);
  }
}
