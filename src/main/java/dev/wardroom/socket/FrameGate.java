package dev.wardroom.socket;

import dev.wardroom.platform.Failures;
import dev.wardroom.platform.RateLimits;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.stream.ChunkedWriteHandler;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.util.ReferenceCountUtil;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A socket's receiving end, which takes each frame as it is decoded. The framework's callbacks cost
 * more than a whole move, and run only after it has queued a megabyte of a flood. It still gets the
 * pings and the close. Used on the socket's event loop.
 */
final class FrameGate extends ChannelInboundHandlerAdapter {
  private static final int MAX_MESSAGE_BYTES = 16 * 1024;

  /** Where frames go. {@code frames} admits each. */
  record Target(Wire wire, Inbox inbox, RateLimits.Purse frames) {}

  /** Frames and faults that came between the handshake and {@link #open}. */
  private final List<Object> early = new ArrayList<>();

  private @Nullable Target target;
  private @Nullable ByteArrayOutputStream fragments;

  private volatile long lastHeard = System.nanoTime();

  private FrameGate() {}

  /** Call it before the handshake. {@code channel} is the framework's own place in the pipeline. */
  static FrameGate inFrontOf(ChannelHandlerContext channel) {
    // A connection may have tried an upgrade before, and one that has closed has no pipeline left.
    FrameGate gate = channel.pipeline().get(FrameGate.class);
    if (gate == null) {
      gate = new FrameGate();
      if (!channel.isRemoved()) {
        channel.pipeline().addBefore(channel.name(), null, gate);
      }
    }
    return gate;
  }

  void open(ChannelHandlerContext channel, Target opened) {
    target = opened;
    lastHeard = System.nanoTime();
    ChannelHandlerContext context = channel.pipeline().context(this);
    // HTTP needed these. Here each would only add its share to the cost of every frame.
    Stream.of(IdleStateHandler.class, ChunkedWriteHandler.class)
        .map(channel.pipeline()::get)
        .filter(Objects::nonNull)
        .forEach(channel.pipeline()::remove);
    List<Object> held = List.copyOf(early);
    early.clear();
    for (Object each : held) {
      if (each instanceof Throwable failure) {
        exceptionCaught(context, failure);
      } else {
        channelRead(context, each);
      }
    }
  }

  Duration silentFor() {
    return Duration.ofNanos(System.nanoTime() - lastHeard);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    Target to = target;
    if (!(message instanceof WebSocketFrame frame)) {
      context.fireChannelRead(message);
    } else if (to == null) {
      early.add(frame);
    } else {
      admit(context, to, frame);
    }
  }

  private void admit(ChannelHandlerContext context, Target to, WebSocketFrame frame) {
    lastHeard = System.nanoTime();
    if (!to.frames().trySpend() && context.channel().config().isAutoRead()) {
      to.wire().close(Closure.FLOOD);
      stopReading(context);
    }
    if (frame instanceof CloseWebSocketFrame) {
      to.wire().notePeersClose();
    }
    // The framework would queue pongs without bound for a peer that pings and does not read.
    if (frame instanceof CloseWebSocketFrame
        || (frame instanceof PingWebSocketFrame
            && !to.wire().isClosing()
            && context.channel().isWritable())) {
      context.fireChannelRead(frame);
      return;
    }
    try {
      if (frame instanceof BinaryWebSocketFrame) {
        to.wire().close(Closure.BINARY);
      } else if (!(frame instanceof PongWebSocketFrame || frame instanceof PingWebSocketFrame)
          && !to.wire().isClosing()) {
        readText(to, frame);
      }
    } finally {
      frame.release();
    }
  }

  /** The decoder has checked each frame's size, and that fragments come in order. */
  private void readText(Target to, WebSocketFrame frame) {
    if (fragments == null && frame.isFinalFragment()) {
      to.inbox().receive(frame.content().toString(StandardCharsets.UTF_8));
      return;
    }
    ByteArrayOutputStream message = fragments == null ? new ByteArrayOutputStream() : fragments;
    message.writeBytes(ByteBufUtil.getBytes(frame.content()));
    fragments = frame.isFinalFragment() ? null : message;
    if (message.size() > MAX_MESSAGE_BYTES) {
      to.wire().close(Closure.TOO_LARGE);
    } else if (frame.isFinalFragment()) {
      to.inbox().receive(message.toString(StandardCharsets.UTF_8));
    }
  }

  /** Vert.x would drop the connection at an oversized or malformed frame without saying why. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    Target to = target;
    if (!(failure instanceof CorruptedWebSocketFrameException corrupt)) {
      context.fireExceptionCaught(failure);
    } else if (to == null) {
      early.add(corrupt);
    } else {
      Failures.unattended(
          to.wire().close(corrupt.closeStatus().code(), corrupt.closeStatus().reasonText()));
    }
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    early.forEach(ReferenceCountUtil::release);
    early.clear();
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
