package dev.wardroom.socket.netty;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;

/**
 * Discards a failed socket's further input before it is decoded. Closing with unread input would
 * reset the connection, and the peer might never see the close code. Used only on the socket's
 * event loop.
 */
final class InputDiscarder extends ChannelDuplexHandler {
  private long allowance;

  private InputDiscarder(long allowance) {
    this.allowance = allowance;
  }

  /**
   * Installs the handler. After {@code bytes} more bytes it stops reading, which pushes back on the
   * peer.
   */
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

  /**
   * Blocks the reads that the decoder requests for an incomplete frame, once the allowance is used
   * up.
   */
  @Override
  public void read(ChannelHandlerContext context) {
    if (allowance > 0) {
      context.read();
    }
  }
}
