package dev.wardroom.socket.netty;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** The two ways in which the answer to a peer's close frame can be left unsent. */
class PeerCloseTest {
  private final EmbeddedChannel channel = new EmbeddedChannel(new Echo());
  private final ChannelHandlerContext context = channel.pipeline().lastContext();
  private final FrameGuard guard = FrameGuard.inFrontOf(context);
  private final NettySocket socket = new NettySocket(null, context, guard);

  /** Like Vert.x, it flushes at the end of a read. It never closes the connection. */
  private static final class Echo extends ChannelInboundHandlerAdapter {
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The tests look at what was written.
    public void channelRead(ChannelHandlerContext context, Object frame) {
      context.write(frame, context.voidPromise());
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
      context.flush();
    }
  }

  @Test
  void aCloseThatCameBeforeTheSocketOpenedIsAnswered() {
    channel.writeInbound(new CloseWebSocketFrame(4000, ""));
    assertThat(channel.outboundMessages()).isEmpty();

    socket.startReading(() -> true);

    assertThat(channel.outboundMessages())
        .singleElement()
        .extracting(echo -> ((CloseWebSocketFrame) echo).statusCode())
        .isEqualTo(4000);
  }

  @Test
  void aConnectionThatIsStillOpenFiveSecondsAfterThePeersCloseIsDropped() {
    channel.freezeTime();
    socket.startReading(() -> true);
    channel.writeInbound(new CloseWebSocketFrame(1000, ""));

    passSeconds(4);
    assertThat(channel.isOpen()).isTrue();

    passSeconds(1);
    assertThat(channel.isOpen()).isFalse();
  }

  private void passSeconds(int seconds) {
    channel.advanceTimeBy(seconds, TimeUnit.SECONDS);
    channel.runScheduledPendingTasks();
  }
}
