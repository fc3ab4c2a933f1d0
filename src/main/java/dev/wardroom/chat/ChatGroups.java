package dev.wardroom.chat;

import dev.wardroom.rules.Player;

/**
 * A bean through which a feature gives its own things a chat each. Whoever knows a group's id may
 * read it. Mutes, blocks, reports and removals work there as in any chat.
 */
public interface ChatGroups {
  /** Whether this feature has a group with that id. The id is as a client sent it. */
  boolean has(String group);

  /** Throws a {@code Problem} if the player may only read. */
  void checkMaySpeak(Player player, String group);
}
