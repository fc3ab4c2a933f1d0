package dev.wardroom.socket.netty;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.Utf8FrameValidator;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.util.ReferenceCountUtil;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Enforces the limits on a socket's input that WebSockets Next cannot, in front of its callbacks.
 * The framework queues messages and pongs without bound, counts no frames, accepts text that is not
 * UTF-8, and drops a connection at a bad frame without a close code.
 *
 * <p>One message at a time goes on to {@code @OnTextMessage}. Frames that arrive meanwhile wait
 * here in order, and reading pauses while any do. The guard is there for the limits alone:
 * bypassing the callback as well would save only 3 to 6% of a move's CPU. {@code
 * FrameworkInternalsTest} checks what it relies on. Used only on the socket's event loop.
 */
final class FrameGuard extends ChannelInboundHandlerAdapter {
  private static final int MAX_MESSAGE_BYTES = 16 * 1024;

  /**
   * How much input is discarded after a failure, since the peer may keep sending until it sees the
   * close.
   */
  private static final int MAX_DISCARDED_BYTES = 2 * 1024 * 1024;

  /**
   * Several reads' worth. Pausing normally keeps far below it, but Netty reads to the end once the
   * peer has shut down its output.
   */
  private static final int MAX_WAITING_BYTES = 256 * 1024;

  /** RFC 6455 has no close code above this. */
  private static final int MAX_CLOSE_CODE = 4999;

  /** The callbacks of an open socket. */
  record Target(NettySocket socket, BooleanSupplier admitsFrame) {}

  /** Frames and faults that came between the handshake and {@link #open}. */
  private final List<Object> early = new ArrayList<>();

  /** What to do about the frames and faults that came behind the message being delivered. */
  private final Queue<Runnable> waiting = new ArrayDeque<>(1);

  private int waitingBytes;
  private @Nullable ChannelHandlerContext ownContext;
  private @Nullable Target target;
  private @Nullable ByteArrayOutputStream fragments;

  /** The payload of the latest ping, until it is answered. */
  private byte @Nullable [] ping;

  /** Whether the framework has a message that its callback has not finished with. */
  private boolean delivering;

  /** Set at a flood or a breach of the protocol. No later frame is acted on. */
  private boolean stopped;

  private volatile long lastHeard = System.nanoTime();

  private FrameGuard() {}

  /**
   * Installs the handler, before the handshake. {@code channel} is the context of Vert.x's own
   * handler.
   */
  static FrameGuard inFrontOf(ChannelHandlerContext channel) {
    // An earlier upgrade attempt may have installed it already, and a closed connection has no
    // pipeline left.
    FrameGuard guard = channel.pipeline().get(FrameGuard.class);
    if (guard == null) {
      guard = new FrameGuard();
      if (!channel.isRemoved()) {
        channel.pipeline().addBefore(channel.name(), null, new Utf8FrameValidator(false));
        channel.pipeline().addBefore(channel.name(), null, guard);
      }
    }
    return guard;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    ownContext = context;
  }

  void open(Target opened) {
    target = opened;
    lastHeard = System.nanoTime();
    ChannelHandlerContext context = ownContext;
    if (context == null || early.isEmpty()) {
      return;
    }
    List<Object> held = List.copyOf(early);
    early.clear();
    for (Object each : held) {
      if (each instanceof Throwable failure) {
        exceptionCaught(context, failure);
      } else {
        channelRead(context, each);
      }
    }
    // Vert.x flushes its answer to a close frame only when the read is complete.
    context.fireChannelReadComplete();
  }

  /** Goes on with the waiting frames, up to and including the next message. */
  void readNext() {
    delivering = false;
    ChannelHandlerContext context = ownContext;
    if (context == null || waiting.isEmpty()) {
      return;
    }
    while (!delivering && !waiting.isEmpty()) {
      waiting.remove().run();
    }
    context.fireChannelReadComplete();
    if (waiting.isEmpty()) {
      waitingBytes = 0;
      if (!stopped) {
        context.channel().config().setAutoRead(true);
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
    } else if (stopped) {
      frame.release();
    } else if (!to.admitsFrame().getAsBoolean() || waitingBytes > MAX_WAITING_BYTES) {
      frame.release();
      stop(context, 0, () -> to.socket().close(CloseCode.FLOOD));
    } else {
      lastHeard = System.nanoTime();
      if (delivering) {
        waitingBytes += frame.content().readableBytes();
        waiting.add(() -> read(context, to, frame));
        context.channel().config().setAutoRead(false);
      } else {
        read(context, to, frame);
      }
    }
  }

  /** What the peer sent before it left still counts, so it goes on ahead of the close. */
  @Override
  public void channelInactive(ChannelHandlerContext context) {
    while (!waiting.isEmpty()) {
      readNext();
    }
    context.fireChannelInactive();
  }

  private void read(ChannelHandlerContext context, Target to, WebSocketFrame frame) {
    try {
      if (frame instanceof CloseWebSocketFrame close) {
        readClose(context, to, close);
      } else if (frame instanceof PingWebSocketFrame) {
        ping = ByteBufUtil.getBytes(frame.content());
        answerPing(context, to);
      } else if (frame instanceof BinaryWebSocketFrame) {
        to.socket().close(CloseCode.BINARY);
      } else if (!(frame instanceof PongWebSocketFrame) && !to.socket().isClosing()) {
        readText(context, to, frame);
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

  /**
   * Joins fragments, because Vert.x loses a message whose first fragment is empty, and gives no
   * close code for one that is too large. The decoder has checked each frame's size and order.
   */
  private void readText(ChannelHandlerContext context, Target to, WebSocketFrame frame) {
    if (fragments == null && frame.isFinalFragment()) {
      deliver(context, frame.retain());
      return;
    }
    ByteArrayOutputStream message = fragments == null ? new ByteArrayOutputStream() : fragments;
    message.writeBytes(ByteBufUtil.getBytes(frame.content()));
    fragments = frame.isFinalFragment() ? null : message;
    if (message.size() > MAX_MESSAGE_BYTES) {
      to.socket().close(CloseCode.TOO_LARGE);
    } else if (frame.isFinalFragment()) {
      deliver(context, new TextWebSocketFrame(Unpooled.wrappedBuffer(message.toByteArray())));
    }
  }

  private void deliver(ChannelHandlerContext context, WebSocketFrame message) {
    delivering = true;
    context.fireChannelRead(message);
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

  private void fail(ChannelHandlerContext context, Target to, CloseCode code) {
    stop(context, MAX_DISCARDED_BYTES, () -> to.socket().fail(code));
  }

  /** Takes no more frames, and closes the socket once the earlier ones have had their turn. */
  private void stop(ChannelHandlerContext context, int bytesToDiscard, Runnable close) {
    if (stopped) {
      return;
    }
    stopped = true;
    InputDiscarder.install(context.pipeline(), bytesToDiscard);
    if (delivering) {
      waiting.add(close);
    } else {
      close.run();
    }
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    early.forEach(ReferenceCountUtil::release);
    early.clear();
  }
}
