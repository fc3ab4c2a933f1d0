package dev.wardroom.socket;

import dev.wardroom.chat.Channel;
import dev.wardroom.chat.Chat;
import dev.wardroom.platform.concurrent.Workers;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The commands of the lobby's and the rooms' chat. */
@Singleton
final class ChatCommands {
  private final Chat chat;
  private final Workers workers;

  ChatCommands(Chat chat, Workers workers) {
    this.chat = chat;
    this.workers = workers;
  }

  Map<String, Handler> handlers() {
    return Map.of("chat.join", this::join, "chat.leave", this::leave, "chat.send", this::send);
  }

  private CompletableFuture<?> join(Client client, Fields fields) {
    Optional<String> game = fields.optionalText("game");
    Client.checkSpaceIn(client.channels.keySet(), game, "chats");
    return workers.call(
        () -> {
          Channel channel = chat.channel(client.player(), game);
          client.channels.put(game, channel);
          return Map.of("messages", chat.join(channel, client));
        });
  }

  private CompletableFuture<?> leave(Client client, Fields fields) {
    Optional.ofNullable(client.channels.remove(fields.optionalText("game")))
        .ifPresent(channel -> chat.leave(channel, client));
    return CompletableFuture.completedFuture(Handler.NOTHING);
  }

  private CompletableFuture<?> send(Client client, Fields fields) {
    Optional<String> game = fields.optionalText("game");
    String text = fields.text("text");
    return Handler.plainOk(
        workers.run(() -> chat.send(client.player(), client.address, game, text)));
  }
}
