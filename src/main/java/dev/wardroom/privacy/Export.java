package dev.wardroom.privacy;

import dev.wardroom.account.Bots;
import dev.wardroom.account.Registry;
import dev.wardroom.account.session.Session;
import dev.wardroom.account.session.Sessions;
import dev.wardroom.admin.Reports;
import dev.wardroom.block.Blocks;
import dev.wardroom.chat.Chat;
import dev.wardroom.history.Matches;
import dev.wardroom.history.Profiles;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.http.Download;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Player;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * Writes all that is held about a player as one JSON document, without holding it all in memory.
 */
@Singleton
final class Export {
  private final Registry registry;
  private final Sessions sessions;
  private final Bots bots;
  private final Profiles profiles;
  private final Matches matches;
  private final Blocks blocks;
  private final Chat chat;
  private final Reports reports;

  Export(
      Registry registry,
      Sessions sessions,
      Bots bots,
      Profiles profiles,
      Matches matches,
      Blocks blocks,
      Chat chat,
      Reports reports) {
    this.registry = registry;
    this.sessions = sessions;
    this.bots = bots;
    this.profiles = profiles;
    this.matches = matches;
    this.blocks = blocks;
    this.chat = chat;
    this.reports = reports;
  }

  Download of(Session session) {
    Player me = session.player();
    return new Download("wardroom-data.json", "application/json;charset=UTF-8")
        .text(() -> "{\"account\":" + Json.write(registry.dossier(me)))
        .text(() -> ",\"profile\":" + Json.write(profiles.of(me)))
        .text(() -> ",\"sessions\":" + Json.write(sessions.of(me.id(), session.id())))
        .text(() -> ",\"bots\":" + Json.write(bots.of(me)))
        .text(() -> ",\"reports\":" + Json.write(reports.sentBy(me)))
        .text(() -> ",\"blocks\":[")
        .list(after -> blocks.of(me, after, Paging.MAX_LIMIT), Json::write, ",")
        .text(() -> "],\"messages\":[")
        .list(after -> chat.sentBy(me, after, Paging.MAX_LIMIT), Json::write, ",")
        .text(() -> "],\"matches\":[")
        .list(
            after -> matches.records(me, Optional.of(me), after, Matches.RECORDS_PER_PAGE),
            Json::write,
            ",")
        .text(() -> "]}");
  }
}
