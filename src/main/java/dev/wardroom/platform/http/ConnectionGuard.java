package dev.wardroom.platform.http;

import static java.util.Objects.requireNonNull;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.nio.channels.ClosedChannelException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Holds one HTTP connection to its time limits, and reports its memory to the {@link
 * ConnectionTable}. It leaves the connection when that becomes a WebSocket. Used on the
 * connection's event loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write or a close that fails ends the connection.
final class ConnectionGuard extends ChannelDuplexHandler {
  private enum Phase {
    IDLE(60),
    /** Counted from a request's first byte, however the rest trickles in. */
    RECEIVING(15),
    WORKING(60),
    /** Counted from when the client last took a part of the answer. */
    SENDING(30),
    /** Closing at once could reset the connection before the client has read the last answer. */
    CLOSING(2);

    final Duration limit;

    Phase(int seconds) {
      this.limit = Duration.ofSeconds(seconds);
    }
  }

  /** Longer than proxies keep theirs, so that none sends a request just as we close. */
  private static final Duration PROXY_IDLE = Duration.ofMinutes(15);

  private static final Duration LONGEST_ANSWER = Duration.ofHours(1);
  private static final int IDLE_BYTES = 4 * 1024;

  /** The kernel's would grow to megabytes, and hide a slow reader's progress for minutes. */
  private static final int SEND_BUFFER_BYTES = 128 * 1024;

  private final Channel channel;
  private final Duration idleLimit;
  private final ConnectionTable.Entry entry;
  private final RequestFeeder feeder = new RequestFeeder(this::update, this::refuse);
  private @Nullable ChannelHandlerContext context;
  private @Nullable Future<?> timer;
  private Phase phase = Phase.IDLE;
  private long phaseBegan = System.nanoTime();
  private long requestBegan = phaseBegan;
  private boolean inRequest;
  private boolean answerBegun;
  private boolean answerSent;
  private boolean reused;
  private boolean closing;
  private boolean left;
  private int unsentWrites;
  private long unsentBytes;
  private long alarm;

  /**
   * @param address the client's, or nothing if the peer is a trusted proxy
   */
  ConnectionGuard(Channel channel, ConnectionTable table, Optional<String> address) {
    this.channel = channel;
    this.idleLimit = address.isPresent() ? Phase.IDLE.limit : PROXY_IDLE;
    this.entry = table.add(address, why -> channel.eventLoop().execute(() -> evict(why)));
  }

  void start() {
    channel.closeFuture().addListener(closed -> leave());
    install();
    update();
  }

  /** Goes on either side of the HTTP codec, which under TLS is added only after the handshake. */
  private void install() {
    ChannelPipeline pipeline = channel.pipeline();
    ChannelHandlerContext decoder = pipeline.context(HttpRequestDecoder.class);
    if (decoder != null) {
      pipeline.addBefore(decoder.name(), null, feeder);
      pipeline.addAfter(pipeline.context(HttpResponseEncoder.class).name(), null, this);
      return;
    }
    pipeline.addLast(
        new ChannelInboundHandlerAdapter() {
          @Override
          public void channelRead(ChannelHandlerContext here, Object message) {
            install();
            here.fireChannelRead(message);
            if (!here.isRemoved()) {
              pipeline.remove(this);
            }
          }
        });
  }

  @Override
  public void handlerAdded(ChannelHandlerContext added) {
    context = added;
  }

  @Override
  public void channelRead(ChannelHandlerContext here, Object message) {
    feeder.decoded(message);
    here.fireChannelRead(message);
  }

  @Override
  public void write(ChannelHandlerContext here, Object message, ChannelPromise given) {
    if (closing) {
      ReferenceCountUtil.release(message);
      if (!given.isVoid()) {
        given.tryFailure(new ClosedChannelException());
      }
      return;
    }
    ChannelPromise promise = given.unvoid();
    boolean last = message instanceof LastHttpContent;
    if (message instanceof HttpResponse head) {
      if (head.status().equals(HttpResponseStatus.SWITCHING_PROTOCOLS)) {
        leave();
        // Not before the handshake has put the WebSocket's decoder in place.
        here.executor().execute(this::uninstall);
      } else if (head.status().codeClass() == HttpStatusClass.INFORMATIONAL) {
        last = false;
      } else {
        beginAnswer(last);
      }
    }
    int size = message instanceof HttpContent part ? part.content().readableBytes() : 0;
    boolean endsAnswer = last;
    unsentWrites++;
    unsentBytes += size;
    here.write(message, promise.addListener(write -> sent(size, endsAnswer && write.isSuccess())));
  }

  @Override
  public void flush(ChannelHandlerContext here) {
    here.flush();
    update();
  }

  private void beginAnswer(boolean whole) {
    answerBegun = true;
    if (!reused) {
      channel.config().setOption(ChannelOption.SO_SNDBUF, SEND_BUFFER_BYTES);
    }
    if (!whole) {
      resetOnClose(true);
    }
  }

  private void sent(int size, boolean endsAnswer) {
    unsentWrites--;
    unsentBytes -= size;
    if (endsAnswer) {
      answerSent = true;
      resetOnClose(false);
    }
    if (size > 0 && phase == Phase.SENDING) {
      enter(Phase.SENDING);
    }
    update();
  }

  /**
   * In HTTP/1.0, which nginx speaks to us by default, an answer of unknown length ends when the
   * connection closes. Only a reset shows that it broke. The kernel also sends one if we are
   * killed.
   */
  private void resetOnClose(boolean reset) {
    if (channel.isActive()) {
      channel.config().setOption(ChannelOption.SO_LINGER, reset ? 0 : -1);
    }
  }

  private void update() {
    if (left) {
      return;
    }
    if (answerSent && !closing && (feeder.isComplete() || feeder.isStopped())) {
      endRequest();
    }
    if (!inRequest && feeder.hasBegun()) {
      inRequest = true;
      requestBegan = System.nanoTime();
    }
    Phase now = currentPhase();
    if (now != phase) {
      enter(now);
    }
    // What the server is working on is counted by RequestLimits.
    entry.setBytes(phase == Phase.WORKING ? 0 : IDLE_BYTES + feeder.memory() + unsentBytes);
    setAlarm();
  }

  private void endRequest() {
    if (feeder.isStopped()) {
      closeGently();
      return;
    }
    answerSent = false;
    // As a task, so that other connections have their turn between pipelined requests.
    channel.eventLoop().execute(this::beginNextRequest);
  }

  private void beginNextRequest() {
    if (left || closing) {
      return;
    }
    if (feeder.isStopped()) {
      closeGently();
    } else {
      reused = true;
      inRequest = false;
      answerBegun = false;
      feeder.next(channel.pipeline().context(feeder));
    }
    update();
  }

  private Phase currentPhase() {
    if (closing) {
      return Phase.CLOSING;
    }
    if (unsentWrites > 0) {
      return Phase.SENDING;
    }
    if (feeder.isComplete()) {
      return Phase.WORKING;
    }
    return inRequest ? Phase.RECEIVING : Phase.IDLE;
  }

  private void enter(Phase next) {
    phase = next;
    phaseBegan = System.nanoTime();
    entry.setWaiting(next != Phase.WORKING);
  }

  private long nanosLeft() {
    long now = System.nanoTime();
    return switch (phase) {
      case IDLE -> phaseBegan + idleLimit.toNanos() - now;
      case RECEIVING -> requestBegan + phase.limit.toNanos() - now;
      case CLOSING -> phaseBegan + phase.limit.toNanos() - now;
      case WORKING, SENDING ->
          Math.min(
              phaseBegan + phase.limit.toNanos() - now,
              requestBegan + LONGEST_ANSWER.toNanos() - now);
    };
  }

  /** A timer that is early is left to run, as it checks the time again. */
  private void setAlarm() {
    long wait = nanosLeft();
    long due = System.nanoTime() + wait;
    if (timer == null || alarm - due > TimeUnit.MILLISECONDS.toNanos(100)) {
      cancelAlarm();
      alarm = due;
      timer = channel.eventLoop().schedule(this::checkTime, wait, TimeUnit.NANOSECONDS);
    }
  }

  private void cancelAlarm() {
    if (timer != null) {
      timer.cancel(false);
      timer = null;
    }
  }

  private void checkTime() {
    timer = null;
    if (nanosLeft() <= 0) {
      switch (phase) {
        case RECEIVING ->
            refuse(
                new Problem(
                    ErrorCode.BAD_VALUE,
                    "request-too-slow",
                    "The request did not arrive whole within {limitMs:seconds} s.",
                    phase.limit));
        case WORKING ->
            refuse(
                new Problem(
                        ErrorCode.OUTCOME_UNKNOWN,
                        "timed-out",
                        "This took over {limitMs:seconds} s, and may or may not have happened.",
                        phase.limit)
                    .withRetryAfter(Duration.ofSeconds(1)));
        case IDLE, SENDING, CLOSING -> closeNow();
      }
    }
    update();
  }

  /** Ends the connection, with this answer if the request has none yet. */
  private void refuse(Problem why) {
    ChannelHandlerContext here = requireNonNull(context);
    if (!answerBegun) {
      here.write(ProblemDocuments.lastAnswer(why));
    }
    // Vert.x holds an answer back for as long as it is reading.
    here.flush();
    if (!answerBegun || answerSent) {
      closeGently();
    } else {
      closeNow();
    }
  }

  private void evict(Problem why) {
    if (left) {
      return;
    }
    // A request that has become whole since it was chosen may already be running.
    boolean unanswered = !closing && !answerBegun && !feeder.isComplete();
    if (context != null && unanswered && (inRequest || !reused)) {
      context.writeAndFlush(ProblemDocuments.lastAnswer(why));
    }
    closeNow();
  }

  private void closeGently() {
    closing = true;
    feeder.stop();
    if (channel instanceof DuplexChannel duplex && !duplex.isOutputShutdown()) {
      duplex.shutdownOutput();
    }
  }

  /** From the front of the pipeline, as Vert.x would first wait for the client to read. */
  private void closeNow() {
    if (unsentWrites > 0) {
      resetOnClose(true);
    }
    leave();
    ChannelHandlerContext first = channel.pipeline().firstContext();
    if (first != null) {
      first.close();
    }
  }

  private void leave() {
    left = true;
    cancelAlarm();
    entry.remove();
  }

  private void uninstall() {
    if (channel.pipeline().context(this) != null) {
      channel.pipeline().remove(this).remove(feeder);
    }
  }
}
