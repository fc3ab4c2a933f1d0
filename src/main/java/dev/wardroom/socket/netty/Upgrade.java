package dev.wardroom.socket.netty;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.util.AttributeKey;
import io.quarkus.websockets.next.WebSocketConnection;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;

/**
 * A connection from its upgrade request until its socket opens. Frames that come early are kept.
 */
public final class Upgrade {
  private static final AttributeKey<Boolean> COUNTED = AttributeKey.valueOf("wardroom.counted");

  private final ChannelHandlerContext channel;
  private final FrameGuard guard;

  /** Must be created before the handshake is answered. */
  public Upgrade(HttpServerRequest request) {
    this.channel = ((ConnectionBase) request.connection()).channelHandlerContext();
    this.guard = FrameGuard.inFrontOf(channel);
  }

  public boolean isConnected() {
    return channel.channel().isActive();
  }

  /**
   * Runs {@code take} now, and {@code release} when the connection closes. A connection that tries
   * several upgrades is counted once.
   */
  public void countUntilClosed(Runnable take, Runnable release) {
    Channel connection = channel.channel();
    if (!connection.hasAttr(COUNTED)) {
      take.run();
      connection.attr(COUNTED).set(true);
      connection.closeFuture().addListener(closed -> release.run());
    }
  }

  public NettySocket complete(WebSocketConnection connection) {
    return new NettySocket(connection, channel, guard);
  }
}
