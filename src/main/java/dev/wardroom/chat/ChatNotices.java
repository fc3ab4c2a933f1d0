package dev.wardroom.chat;

import dev.wardroom.block.Blocks;
import dev.wardroom.notice.NewNotice;
import dev.wardroom.notice.Notices;
import dev.wardroom.rules.Player;
import dev.wardroom.store.GameRows;
import jakarta.inject.Singleton;

/**
 * Tells a player that their opponent has written. The notice holds none of the text, which may be
 * removed later and should not show on a locked phone.
 */
@Singleton
final class ChatNotices {
  private final GameRows games;
  private final Blocks blocks;
  private final Notices notices;

  ChatNotices(GameRows games, Blocks blocks, Notices notices) {
    this.games = games;
    this.blocks = blocks;
    this.notices = notices;
  }

  void tellOpponent(Channel channel, Player sender) {
    String gameId = channel.game();
    if (gameId == null || channel.kind() != Channel.Kind.PLAYERS) {
      return;
    }
    for (String readerId : games.load(gameId).game().peopleIds()) {
      if (!readerId.equals(sender.id()) && !blocks.blockedBy(readerId).contains(sender.id())) {
        notices.add(
            NewNotice.on("chat " + gameId, readerId, "chat").inGame(gameId).about(sender.id()));
      }
    }
  }
}
