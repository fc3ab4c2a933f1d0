package dev.wardroom.platform.limits;

/** Every rate limit: a burst of {@code count}, which refills evenly over {@code seconds}. */
public enum Rate {
  REQUESTS(3000, 30, "requests from this address"),
  FILES(3000, 30, "requests for pages and files from this address"),
  NEW_PLAYERS(300, 600, "new players from this address"),
  LOGINS(300, 600, "logins from this address"),
  WRONG_PASSWORDS(10, 600, "wrong passwords for this name"),
  WRONG_PASSWORDS_ANYWHERE(50, 3600, "wrong passwords for this name"),
  RENAMES(10, 86_400, "changes of name"),
  REPORTS(20, 3600, "reports"),
  INVITATIONS(300, 60, "invitations looked up from this address"),
  ANALYSES(300, 60, "analyses from this address"),
  OWN_ANALYSES(30, 60, "analyses"),
  EXPORTS(120, 600, "exports from this address"),
  COMMANDS(500, 5, "commands on this socket"),
  /** Past this, refusing each frame is too much work, and the socket is closed. */
  FRAMES(2500, 5, "frames"),
  OFFERS(60, 60, "challenges, tables, tickets and rematches"),
  LOBBY_JOINS(30, 30, "requests for the lobby"),
  MESSAGES(10, 20, "messages"),
  /** Half of the next, so that one address cannot silence the lobby. */
  LOBBY_MESSAGES_HERE(60, 60, "lobby messages from this address"),
  LOBBY_MESSAGES(120, 60, "messages in the lobby");

  final int count;
  final int seconds;
  final String subject;

  Rate(int count, int seconds, String subject) {
    this.count = count;
    this.seconds = seconds;
    this.subject = subject;
  }
}
