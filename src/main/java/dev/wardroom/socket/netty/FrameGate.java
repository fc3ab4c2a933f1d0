package dev.wardroom.socket.netty;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.Utf8FrameValidator;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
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
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A socket's receiving end, which takes each frame as it is decoded. The framework's callbacks cost
 * more than a whole move, and run only after it has queued a megabyte of a flood. It still gets the
 * close. Netty's decoder and UTF-8 validator check the framing before it. Used on the socket's
 * event loop.
 */
final class FrameGate extends ChannelInboundHandlerAdapter {
  private static final int MAX_MESSAGE_BYTES = 16 * 1024;

  /** What a peer may have sent before it learns that its socket has failed. */
  private static final int MAX_DISCARDED_BYTES = 2 * 1024 * 1024;

  /** RFC 6455 has no close code above this. */
  private static final int MAX_CLOSE_CODE = 4999;

  /** Where frames go. */
  record Target(Wire wire, Consumer<String> messages, BooleanSupplier admitsFrame) {}

  /** Frames and faults that came between the handshake and {@link #open}. */
  private final List<Object> early = new ArrayList<>();

  private @Nullable Target target;
  private @Nullable ByteArrayOutputStream fragments;

  /** The payload of the latest ping, until it is answered. */
  private byte @Nullable [] ping;

  private boolean failed;

  private volatile long lastHeard = System.nanoTime();

  private FrameGate() {}

  /** Call it before the handshake. {@code channel} is the framework's own place in the pipeline. */
  static FrameGate inFrontOf(ChannelHandlerContext channel) {
    // A connection may have tried an upgrade before, and one that has closed has no pipeline left.
    FrameGate gate = channel.pipeline().get(FrameGate.class);
    if (gate == null) {
      gate = new FrameGate();
      if (!channel.isRemoved()) {
        channel.pipeline().addBefore(channel.name(), null, new Utf8FrameValidator(false));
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
    } else if (failed) {
      frame.release();
    } else {
      admit(context, to, frame);
    }
  }

  private void admit(ChannelHandlerContext context, Target to, WebSocketFrame frame) {
    lastHeard = System.nanoTime();
    if (!to.admitsFrame().getAsBoolean() && context.channel().config().isAutoRead()) {
      to.wire().close(CloseCode.FLOOD);
      InputDiscarder.install(context.pipeline(), 0);
    }
    try {
      if (frame instanceof CloseWebSocketFrame close) {
        readClose(context, to, close);
      } else if (frame instanceof PingWebSocketFrame) {
        ping = ByteBufUtil.getBytes(frame.content());
        answerPing(context, to);
      } else if (frame instanceof BinaryWebSocketFrame) {
        to.wire().close(CloseCode.BINARY);
      } else if (!(frame instanceof PongWebSocketFrame) && !to.wire().isClosing()) {
        readText(to, frame);
      }
    } finally {
      frame.release();
    }
  }

  private void readClose(ChannelHandlerContext context, Target to, CloseWebSocketFrame close) {
    ByteBuf body = close.content();
    int at = body.readerIndex();
    if (body.isReadable() && body.getUnsignedShort(at) > MAX_CLOSE_CODE) {
      fail(context, to, CloseCode.BAD_FRAME);
    } else if (body.isReadable()
        && !ByteBufUtil.isText(body, at + 2, body.readableBytes() - 2, StandardCharsets.UTF_8)) {
      // The decoder lets a reason pass that ends in the middle of a character.
      fail(context, to, CloseCode.NOT_UTF8);
    } else {
      to.wire().notePeersClose();
      context.fireChannelRead(close.retain());
    }
  }

  /**
   * A peer that pings and does not read gets one pong, for its latest ping, once it reads again.
   */
  private void answerPing(ChannelHandlerContext context, Target to) {
    byte[] payload = ping;
    if (payload != null && context.channel().isWritable()) {
      ping = null;
      to.wire().pong(payload);
    }
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    Target to = target;
    if (to != null) {
      answerPing(context, to);
    }
    context.fireChannelWritabilityChanged();
  }

  /** The decoder has checked each frame's size, and that fragments come in order. */
  private void readText(Target to, WebSocketFrame frame) {
    if (fragments == null && frame.isFinalFragment()) {
      to.messages().accept(frame.content().toString(StandardCharsets.UTF_8));
      return;
    }
    ByteArrayOutputStream message = fragments == null ? new ByteArrayOutputStream() : fragments;
    message.writeBytes(ByteBufUtil.getBytes(frame.content()));
    fragments = frame.isFinalFragment() ? null : message;
    if (message.size() > MAX_MESSAGE_BYTES) {
      to.wire().close(CloseCode.TOO_LARGE);
    } else if (frame.isFinalFragment()) {
      to.messages().accept(message.toString(StandardCharsets.UTF_8));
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
      fail(context, to, closureFor(corrupt.closeStatus()));
    }
  }

  private static CloseCode closureFor(WebSocketCloseStatus status) {
    if (status.equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)) {
      return CloseCode.TOO_LARGE;
    }
    return status.equals(WebSocketCloseStatus.INVALID_PAYLOAD_DATA)
        ? CloseCode.NOT_UTF8
        : CloseCode.BAD_FRAME;
  }

  /** After a breach of the protocol, nothing more that the peer sends may be acted on. */
  private void fail(ChannelHandlerContext context, Target to, CloseCode why) {
    if (!failed) {
      failed = true;
      InputDiscarder.install(context.pipeline(), MAX_DISCARDED_BYTES);
      to.wire().fail(why);
    }
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    early.forEach(ReferenceCountUtil::release);
    early.clear();
  }
}
