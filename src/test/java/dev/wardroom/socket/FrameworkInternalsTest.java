package dev.wardroom.socket;

import static dev.wardroom.testing.RawSocket.FIN;
import static dev.wardroom.testing.RawSocket.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.type;

import dev.wardroom.platform.Frame;
import dev.wardroom.platform.concurrent.HandoffBatch;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.RawSocket;
import dev.wardroom.testing.User;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * What {@code socket.netty} and {@link HandoffBatch} assume about the insides of Quarkus, Vert.x
 * and Netty. If one of these fails after an upgrade, that code needs another look.
 */
@QuarkusTest
class FrameworkInternalsTest extends OnServer {
  @Inject Clients clients;

  private RawSocket peer;
  private Client client;
  private ChannelHandlerContext channel;

  @BeforeEach
  void open() throws IOException {
    User user = api.guest();
    peer = new RawSocket(api, user);
    client = clients.of(user.id()).findAny().orElseThrow();
    channel =
        assertThat(client.socket).extracting("channel", type(ChannelHandlerContext.class)).actual();
  }

  @AfterEach
  void close() throws IOException {
    peer.close();
  }

  @Test
  void theGuardSitsBetweenTheDecoderAndVertx() {
    List<String> handlers =
        channel.pipeline().toMap().values().stream()
            .map(handler -> handler.getClass().getSimpleName())
            .toList();

    assertThat(handlers)
        .as(
            "FrameGuard must see decoded frames just before Vert.x, and NettySocket writes from there")
        .endsWith("Utf8FrameValidator", "FrameGuard", "VertxHandler")
        .contains("WebSocket13FrameDecoder", "WebSocket13FrameEncoder");
  }

  @Test
  void aSocketsEventLoopIsRecognisedFromItsThread() {
    assertThat(CompletableFuture.supplyAsync(HandoffBatch::currentLoop, channel.executor()).join())
        .as("HandoffBatch finds the current event loop in Netty's internal ThreadExecutorMap")
        .isSameAs(channel.executor());
  }

  @Test
  void theCallbackRunsOnceForEachMessageSoABurstIsAnsweredInOrder() throws IOException {
    ByteArrayOutputStream burst = new ByteArrayOutputStream();
    for (int id = 0; id < 100; id++) {
      String ping = "%-1000s".formatted("{\"type\":\"ping\",\"id\":" + id + "}");
      burst.writeBytes(RawSocket.frame(FIN | TEXT, ping.getBytes(UTF_8)));
    }

    peer.write(burst.toByteArray());

    for (int id = 0; id < 100; id++) {
      assertThat(Api.parse(peer.nextText("ok")).get("re").asInt())
          .as("FrameGuard passes a message on only after the callback for the last")
          .isEqualTo(id);
    }
  }

  @Test
  void framesThatAreSentTogetherShareAFlushAndALargeOneStaysWhole() throws IOException {
    List<String> calls = new CopyOnWriteArrayList<>();
    ChannelOutboundHandlerAdapter recorder =
        new ChannelOutboundHandlerAdapter() {
          @Override
          public void write(ChannelHandlerContext context, Object bytes, ChannelPromise promise)
              throws Exception {
            calls.add("write");
            super.write(context, bytes, promise);
          }

          @Override
          public void flush(ChannelHandlerContext context) throws Exception {
            calls.add("flush");
            super.flush(context);
          }
        };

    channel
        .executor()
        .execute(
            () -> {
              channel.pipeline().addFirst(recorder);
              client.send(Frame.of("small", Map.of()));
              client.send(Frame.of("large", Map.of("text", "x".repeat(20_000))));
            });

    assertThat(peer.nextText("large")).hasSizeGreaterThan(20_000);
    assertThat(calls.subList(0, calls.indexOf("flush")))
        .as("NettySocket's saving is that nothing below it flushes after each frame")
        .hasSizeGreaterThanOrEqualTo(2);
  }
}
