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
 * Receives a socket's frames straight from Netty's decoder and UTF-8 validator. Quarkus's callbacks
 * cost more than a whole move, and under a flood run only after a megabyte has queued up. Only the
 * close frame is passed on to Quarkus. Used only on the socket's event loop.
 */
final class FrameReader extends ChannelInboundHandlerAdapter {
  private static final int MAX_MESSAGE_BYTES = 16 * 1024;

  /**
   * How much input is discarded after a failure, since the peer may keep sending until it sees the
   * close.
   */
  private static final int MAX_DISCARDED_BYTES = 2 * 1024 * 1024;

  /** RFC 6455 has no close code above this. */
  private static final int MAX_CLOSE_CODE = 4999;

  /** The callbacks of an open socket. */
  record Target(NettySocket socket, Consumer<String> messages, BooleanSupplier admitsFrame) {}

  /** Frames and faults that came between the handshake and {@link #open}. */
  private final List<Object> early = new ArrayList<>();

  private @Nullable Target target;
  private @Nullable ByteArrayOutputStream fragments;

  /** The payload of the latest ping, until it is answered. */
  private byte @Nullable [] ping;

  private boolean failed;

  private volatile long lastHeard = System.nanoTime();

  private FrameReader() {}

  /**
   * Installs the handler, before the handshake. {@code channel} is the context of Vert.x's own
   * handler.
   */
  static FrameReader inFrontOf(ChannelHandlerContext channel) {
    // An earlier upgrade attempt may have installed it already, and a closed connection has no
    // pipeline left.
    FrameReader reader = channel.pipeline().get(FrameReader.class);
    if (reader == null) {
      reader = new FrameReader();
      if (!channel.isRemoved()) {
        channel.pipeline().addBefore(channel.name(), null, new Utf8FrameValidator(false));
        channel.pipeline().addBefore(channel.name(), null, reader);
      }
    }
    return reader;
  }

  void open(ChannelHandlerContext channel, Target opened) {
    target = opened;
    lastHeard = System.nanoTime();
    ChannelHandlerContext context = channel.pipeline().context(this);
    // These handlers are needed only for HTTP, and would add to the cost of every frame.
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
    if (!held.isEmpty()) {
      // Vert.x flushes its answer to a close frame only when the read is complete.
      context.fireChannelReadComplete();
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
      to.socket().close(CloseCode.FLOOD);
      InputDiscarder.install(context.pipeline(), 0);
    }
    try {
      if (frame instanceof CloseWebSocketFrame close) {
        readClose(context, to, close);
      } else if (frame instanceof PingWebSocketFrame) {
        ping = ByteBufUtil.getBytes(frame.content());
        answerPing(context, to);
      } else if (frame instanceof BinaryWebSocketFrame) {
        to.socket().close(CloseCode.BINARY);
      } else if (!(frame instanceof PongWebSocketFrame) && !to.socket().isClosing()) {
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
      // Netty's decoder accepts a reason that ends in the middle of a character.
      fail(context, to, CloseCode.NOT_UTF8);
    } else {
      to.socket().onPeerClose();
      context.fireChannelRead(close.retain());
    }
  }

  /**
   * Answers only the latest ping, and only while the channel is writable, so that pongs cannot pile
   * up.
   */
  private void answerPing(ChannelHandlerContext context, Target to) {
    byte[] payload = ping;
    if (payload != null && context.channel().isWritable()) {
      ping = null;
      to.socket().pong(payload);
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
      to.socket().close(CloseCode.TOO_LARGE);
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
      fail(context, to, closeCodeFor(corrupt.closeStatus()));
    }
  }

  private static CloseCode closeCodeFor(WebSocketCloseStatus status) {
    if (status.equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)) {
      return CloseCode.TOO_LARGE;
    }
    return status.equals(WebSocketCloseStatus.INVALID_PAYLOAD_DATA)
        ? CloseCode.NOT_UTF8
        : CloseCode.BAD_FRAME;
  }

  /** After a breach of the protocol, nothing more that the peer sends may be acted on. */
  private void fail(ChannelHandlerContext context, Target to, CloseCode code) {
    if (!failed) {
      failed = true;
      InputDiscarder.install(context.pipeline(), MAX_DISCARDED_BYTES);
      to.socket().fail(code);
    }
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    early.forEach(ReferenceCountUtil::release);
    early.clear();
  }
}
