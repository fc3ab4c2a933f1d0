package dev.wardroom.socket.netty;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;

/**
 * Drops all that a failed socket still sends, before anything decodes it. Closing with unread input
 * would reset the connection, and the peer might never see why. Used on the socket's event loop.
 */
final class InputDiscarder extends ChannelDuplexHandler {
  private long allowance;

  private InputDiscarder(long allowance) {
    this.allowance = allowance;
  }

  /** After {@code bytes} more it stops reading, and the rest waits in the peer's own buffers. */
  static void install(ChannelPipeline pipeline, long bytes) {
    if (pipeline.get(InputDiscarder.class) == null) {
      pipeline.addFirst(new InputDiscarder(bytes));
      pipeline.channel().config().setAutoRead(bytes > 0);
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    ByteBuf bytes = (ByteBuf) message;
    allowance -= bytes.readableBytes();
    bytes.release();
    if (allowance <= 0) {
      context.channel().config().setAutoRead(false);
    }
  }

  /** The decoder asks for the rest of any frame that it holds a part of. */
  @Override
  public void read(ChannelHandlerContext context) {
    if (allowance > 0) {
      context.read();
    }
  }
}
