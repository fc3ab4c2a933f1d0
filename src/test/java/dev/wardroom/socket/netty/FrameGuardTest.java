package dev.wardroom.socket.netty;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.Utf8FrameValidator;
import io.quarkus.websockets.next.WebSocketConnection;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** The framework's own queue has no bound, so the guard must never let it grow. */
class FrameGuardTest {
  private final List<String> passedOn = new ArrayList<>();
  private final EmbeddedChannel channel = new EmbeddedChannel(new Framework());

  private final class Framework extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
      passedOn.add(frame.text());
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      passedOn.add("closed");
    }
  }

  private NettySocket open(BooleanSupplier admitsFrame) {
    // It answers isClosed with true, so that closing needs nothing more of it.
    WebSocketConnection connection =
        (WebSocketConnection)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {WebSocketConnection.class},
                (proxy, method, arguments) -> true);
    ChannelHandlerContext context = channel.pipeline().lastContext();
    NettySocket socket = new NettySocket(connection, context, FrameGuard.inFrontOf(context));
    socket.startReading(admitsFrame);
    return socket;
  }

  /** Hands them straight to the guard, as if they had been decoded from one read. */
  private void receive(String... messages) {
    ChannelHandlerContext before = channel.pipeline().context(Utf8FrameValidator.class);
    for (String message : messages) {
      before.fireChannelRead(new TextWebSocketFrame(message));
    }
  }

  @Test
  void oneMessageAtATimeGoesOnAndReadingPausesWhileOthersWait() {
    NettySocket socket = open(() -> true);

    receive("one", "two", "three");
    assertThat(passedOn).containsExactly("one");

    socket.readNext();
    assertThat(passedOn).containsExactly("one", "two");
    assertThat(channel.config().isAutoRead()).isFalse();

    socket.readNext();
    assertThat(passedOn).containsExactly("one", "two", "three");
    assertThat(channel.config().isAutoRead()).isTrue();
  }

  @Test
  void waitingMessagesGoOnBeforeTheEndOfTheConnection() {
    open(() -> true);
    receive("one", "two", "three");

    channel.finishAndReleaseAll();

    assertThat(passedOn).containsExactly("one", "two", "three", "closed");
  }

  @Test
  void aFloodClosesTheSocketAfterTheMessagesBeforeItAndReadingStaysOff() {
    NettySocket socket = open(List.of(true, true, false).iterator()::next);
    receive("one", "two", "three", "four");

    socket.readNext();
    assertThat(socket.isClosing()).isFalse();

    socket.readNext();
    assertThat(socket.isClosing()).isTrue();
    assertThat(passedOn).containsExactly("one", "two");
    assertThat(channel.config().isAutoRead()).isFalse();
  }

  @Test
  void inputThatKeepsComingDuringThePauseIsAFlood() {
    NettySocket socket = open(() -> true);
    for (int sent = 0; sent < 100; sent++) {
      receive("x".repeat(16 * 1024));
    }

    for (int delivered = 0; delivered < 100; delivered++) {
      socket.readNext();
    }

    assertThat(passedOn).hasSizeBetween(16, 18);
    assertThat(socket.isClosing()).isTrue();
  }
}
