package dev.wardroom.platform.http;

import io.netty.bootstrap.ChannelInitializerExtension;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import java.util.function.Consumer;

/**
 * Shows us each connection as it is accepted. Quarkus first does so with a whole request head,
 * which a slow client never sends. Netty finds this class as a service, except in development mode.
 */
public final class AcceptHook extends ChannelInitializerExtension {
  // Static, because Netty makes its own instance of this class.
  private static volatile Consumer<Channel> listener = channel -> {};

  /** Call it before the server listens. The listener runs on the connection's event loop. */
  static void listen(Consumer<Channel> accepted) {
    listener = accepted;
    System.setProperty(EXTENSIONS_SYSTEM_PROPERTY, "serviceload");
  }

  @Override
  public void postInitializeServerChildChannel(Channel channel) {
    channel
        .pipeline()
        .addLast(
            new ChannelInitializer<>() {
              @Override
              protected void initChannel(Channel registered) {
                listener.accept(registered);
              }
            });
  }
}
