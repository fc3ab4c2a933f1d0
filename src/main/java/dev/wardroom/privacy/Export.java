package dev.wardroom.privacy;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wardroom.account.Bots;
import dev.wardroom.account.Registry;
import dev.wardroom.account.Session;
import dev.wardroom.account.Sessions;
import dev.wardroom.admin.Reports;
import dev.wardroom.chat.Blocks;
import dev.wardroom.chat.Chat;
import dev.wardroom.history.MatchRecord;
import dev.wardroom.history.Matches;
import dev.wardroom.history.Profiles;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Player;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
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

  void write(Session session, OutputStream out) throws IOException {
    Player me = session.player();
    JsonGenerator json =
        Json.mapper().createGenerator(out).disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
    json.writeStartObject();
    json.writeObjectField("account", registry.dossier(me));
    json.writeObjectField("profile", profiles.of(me));
    json.writeObjectField("sessions", sessions.of(me.id(), session.id()));
    json.writeObjectField("bots", bots.of(me));
    json.writeObjectField("reports", reports.sentBy(me));
    json.writeObjectField(
        "blocks", Page.<Player>all(after -> blocks.of(me, after, Paging.MAX_LIMIT)));
    json.writeObjectField(
        "messages", Page.<Chat.Message>all(after -> chat.sentBy(me, after, Paging.MAX_LIMIT)));
    json.writeObjectField(
        "matches",
        Page.<MatchRecord>all(
            after -> matches.records(me, Optional.of(me), after, Paging.MAX_LIMIT)));
    json.writeEndObject();
    json.flush();
  }
}
