package dev.wardroom.socket;

import dev.wardroom.platform.Failures;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.util.ReferenceCountUtil;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Sees each frame as it is decoded. By the time the framework's callbacks run, it has queued a task
 * for each of a megabyte's worth, which is too late to stop a flood.
 */
final class FrameGate extends ChannelInboundHandlerAdapter {
  private final Wire wire;
  private final BooleanSupplier frames;
  private volatile long lastHeard = System.nanoTime();

  private FrameGate(Wire wire, BooleanSupplier frames) {
    this.wire = wire;
    this.frames = frames;
  }

  /**
   * {@code channel} is the framework's own place in the pipeline, and {@code frames} admits each.
   */
  static FrameGate inFrontOf(ChannelHandlerContext channel, Wire wire, BooleanSupplier frames) {
    FrameGate gate = new FrameGate(wire, frames);
    // A connection that has closed already has no pipeline left.
    if (!channel.isRemoved()) {
      channel.pipeline().addBefore(channel.name(), null, gate);
    }
    return gate;
  }

  Duration silentFor() {
    return Duration.ofNanos(System.nanoTime() - lastHeard);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object frame) {
    lastHeard = System.nanoTime();
    if (!frames.getAsBoolean() && context.channel().config().isAutoRead()) {
      wire.close(Closure.FLOOD);
      stopReading(context);
    }
    if (wire.isClosing() && !(frame instanceof CloseWebSocketFrame)) {
      ReferenceCountUtil.release(frame);
    } else {
      context.fireChannelRead(frame);
    }
  }

  /** Vert.x would drop the connection at an oversized or malformed frame without saying why. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    if (failure instanceof CorruptedWebSocketFrameException corrupt) {
      Failures.unattended(
          wire.close(corrupt.closeStatus().code(), corrupt.closeStatus().reasonText()));
    } else {
      context.fireExceptionCaught(failure);
    }
  }

  /** What the peer still sends then waits in its own buffers, until the wire is cut. */
  private static void stopReading(ChannelHandlerContext context) {
    context.channel().config().setAutoRead(false);
    context
        .pipeline()
        .addFirst(
            new ChannelOutboundHandlerAdapter() {
              @Override
              public void read(ChannelHandlerContext unused) {
                // The decoder asks for the rest of any frame that it holds a part of.
              }
            });
  }
}
