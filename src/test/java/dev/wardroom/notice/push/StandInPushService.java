package dev.wardroom.notice.push;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.wardroom.platform.Ids;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A push service on this machine. It decrypts each push, and answers as the test tells it to. */
public final class StandInPushService implements AutoCloseable {
  /** A request that is still waiting for its answer. */
  public record Push(HttpExchange exchange, JsonNode notice) {
    String header(String name) {
      return exchange.getRequestHeaders().getFirst(name);
    }

    /** Headers are given as name, value, name, value. */
    public Push answer(int status, String... headers) {
      Headers all = exchange.getResponseHeaders();
      Api.object((Object[]) headers)
          .forEach((name, value) -> all.add((String) name, (String) value));
      try (exchange) {
        exchange.sendResponseHeaders(status, -1);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return this;
    }
  }

  /** One browser's endpoint. */
  public record Endpoint(String url, BlockingQueue<Push> waiting) {
    public Push next() {
      return await()
          .atMost(TestSocket.PATIENCE)
          .pollInSameThread()
          .until(waiting::poll, Objects::nonNull);
    }

    Response subscribe(Api api, User user) {
      return subscribeTo(url, api, user);
    }
  }

  private final HttpServer server;

  public StandInPushService(int port) {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.start();
  }

  static Response subscribeTo(String url, Api api, User user) {
    return api.as(
            user,
            "endpoint",
            url,
            "keys",
            Map.of("p256dh", PushReceiver.PUBLIC_KEY, "auth", PushReceiver.AUTH_SECRET))
        .put("/me/push");
  }

  public Endpoint endpoint() {
    String path = "/" + Ids.next();
    Endpoint endpoint =
        new Endpoint(
            "http://127.0.0.1:" + server.getAddress().getPort() + path,
            new LinkedBlockingQueue<>());
    server.createContext(
        path,
        exchange -> {
          try {
            endpoint
                .waiting()
                .add(
                    new Push(
                        exchange,
                        Api.parse(PushReceiver.decrypt(exchange.getRequestBody().readAllBytes()))));
          } catch (GeneralSecurityException e) {
            throw new IOException(e);
          }
        });
    return endpoint;
  }

  /** A new endpoint, to which this user's session has subscribed. */
  Endpoint browserOf(Api api, User user) {
    Endpoint endpoint = endpoint();
    endpoint.subscribe(api, user).then().statusCode(204);
    return endpoint;
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
