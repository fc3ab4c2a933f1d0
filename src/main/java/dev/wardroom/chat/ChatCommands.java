package dev.wardroom.chat;

import dev.wardroom.account.session.Access;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.socket.Client;
import dev.wardroom.socket.SocketCommand;
import dev.wardroom.socket.SocketFeature;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The commands of the chat in the lobby, in games and in groups. With neither a {@code game} nor a
 * {@code group} they mean the lobby.
 */
@Singleton
final class ChatCommands implements SocketFeature {
  record InChat(@Nullable String game, @Nullable String group) {}

  record Send(@Nullable String game, @Nullable String group, String text) {}

  private final Chat chat;
  private final Workers workers;

  ChatCommands(Chat chat, Workers workers) {
    this.chat = chat;
    this.workers = workers;
  }

  @Override
  public List<SocketCommand<?>> commands() {
    return List.of(
        SocketCommand.of("chat.join", InChat.class, Access.PLAYER, this::join),
        SocketCommand.of("chat.leave", InChat.class, Access.PLAYER, this::leave),
        SocketCommand.of("chat.send", Send.class, Access.PLAYER, this::send));
  }

  private CompletableFuture<?> join(Client client, InChat in) {
    return workers.call(() -> Map.of("messages", chat.join(client, in.game(), in.group())));
  }

  private CompletableFuture<?> leave(Client client, InChat in) {
    chat.leave(client, in.game(), in.group());
    return SocketCommand.ok();
  }

  private CompletableFuture<?> send(Client client, Send send) {
    return SocketCommand.okAfter(
        workers.run(
            () ->
                chat.send(
                    client.player(), client.address(), send.game(), send.group(), send.text())));
  }
}
