package dev.wardroom.deploy;

import static dev.wardroom.deploy.Compose.environment;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.Ports;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * The Compose stack as processes: Caddy with its own file, two nodes with their variables, and the
 * databases that its script makes. Only the addresses differ, and an echo stands in for Keycloak.
 */
@Execution(ExecutionMode.SAME_THREAD)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ProxyIT extends OnCluster {
  /** Two stops with this many misses each leave the game undecided. */
  private static final int TURNS_IN_A_STOP = 70;

  private final int port = Ports.free();
  private final Api proxy = new Api(port);
  private final List<ServerProcess> nodes = new ArrayList<>();
  private final List<JsonNode> seenBeforeAClose = new ArrayList<>();
  private JsonNode services;
  private HttpServer keycloak;
  private Program.Running caddy;
  private Duel duel;

  @BeforeAll
  void start(@TempDir Path folder) throws IOException {
    Program proxyCommand = Tool.CADDY.with("run", "--config", "docker/Caddyfile");
    services = Compose.services(folder);
    Tool.PSQL
        .with("--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file=docker/postgres/databases.sql")
        .and("postgresql://%s@127.0.0.1:%d/postgres".formatted(TestDatabase.USER, database.port()))
        .given(environment(services.get("postgres")))
        .given("PGPASSWORD", database.password())
        .output();

    keycloak = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    keycloak.createContext(
        "/",
        exchange -> {
          exchange
              .getResponseHeaders()
              .put("Client", exchange.getRequestHeaders().get("X-Forwarded-For"));
          exchange.sendResponseHeaders(204, -1);
          exchange.close();
        });
    keycloak.start();

    Stream.of("node1", "node2").map(this::node).forEach(nodes::add);
    nodes.stream().map(node -> aside(node::start)).toList().forEach(CompletableFuture::join);
    caddy =
        proxyCommand
            .given(environment(services.get("proxy")))
            .given("BIND", "127.0.0.1")
            .given("GAME_URL", "http://127.0.0.1:" + port)
            .given("LOGIN_URL", "http://login.localhost:" + port)
            .given(
                "NODES",
                "127.0.0.1:%d 127.0.0.1:%d".formatted(nodes.get(0).port(), nodes.get(1).port()))
            .given("KEYCLOAK", here("keycloak:8080"))
            .given("HOME", folder)
            .start();
    caddy.awaitUntil(() -> assertThat(status("/")).isEqualTo(200));
  }

  @AfterAll
  void stop() {
    Optional.ofNullable(caddy).ifPresent(Program.Running::close);
    Optional.ofNullable(keycloak).ifPresent(server -> server.stop(0));
    nodes.forEach(
        node -> {
          node.kill();
          node.close();
        });
  }

  @Test
  void aGameGoesOnThroughARollingRestartWithNoMoveLostAndNoRequestFailed() {
    duel =
        Duel.start(
                connect(proxy, proxy.account()),
                connect(proxy, proxy.account()),
                "rated",
                true,
                "turnSeconds",
                300)
            .place()
            .miss(4);

    for (ServerProcess node : nodes) {
      CompletableFuture<Void> stopping = aside(node::stop);
      AtomicInteger turns = new AtomicInteger();
      eventually()
          .until(
              () -> {
                proxy.guest();
                if (turns.incrementAndGet() <= TURNS_IN_A_STOP) {
                  playATurn();
                }
                return stopping.isDone();
              });
      playATurn();
      node.start();
    }

    playATurn();
    assertThat(seenBeforeAClose).hasSizeGreaterThanOrEqualTo(2);
    for (JsonNode events : seenBeforeAClose) {
      assertThat(duel.state().get("events").valueStream())
          .startsWith(events.valueStream().toArray(JsonNode[]::new));
    }
    assertThat(duel.winBy(duel.host()).get("reason").asText()).isEqualTo("sunk");
    assertThat(proxy.get("/leaderboard").at("/items/0/player/id").asText())
        .isEqualTo(duel.host().user().id());
    assertThat(nodes.get(0).log() + nodes.get(1).log()).doesNotContain(" ERROR ");
  }

  @Test
  void metricsAndProbesStayInside() {
    assertThat(
            List.of(
                "/q/metrics",
                "/q/metrics/",
                "//q/metrics",
                "/%71/metrics",
                "/q/openapi/../metrics",
                "/q/asyncapi/../metrics",
                "/q/health/ready"))
        .allSatisfy(path -> assertThat(status(path)).as(path).isEqualTo(404));
    assertThat(status("/q/openapi")).isEqualTo(200);
    assertThat(status("/q/asyncapi")).isEqualTo(200);
  }

  @Test
  void keycloaksLoginsArePublicButNotItsConsoleAndNoClientChoosesItsOwnAddress() {
    assertThat(List.of("/realms/wardroom/account", "/resources/a/login/keycloak/login.css"))
        .allSatisfy(path -> assertThat(atLogin(path).header("Client")).isEqualTo("127.0.0.1"));
    assertThat(List.of("/", "/admin/master/console/", "/realms/../admin/realms", "/metrics"))
        .allSatisfy(path -> assertThat(atLogin(path).statusCode()).as(path).isEqualTo(404));
  }

  @Test
  void keycloaksRoleEntersItsOwnDatabaseAndNotTheGames() throws SQLException {
    Map<String, String> settings = environment(services.get("keycloak"));
    String own = here(settings.get("KC_DB_URL"));
    String user = settings.get("KC_DB_USERNAME");
    String password = settings.get("KC_DB_PASSWORD");
    try (Connection connection = DriverManager.getConnection(own, user, password);
        Statement statement = connection.createStatement()) {
      statement.execute("create table realm (id text)");
    }
    assertThatThrownBy(
            () ->
                DriverManager.getConnection(own.replace("/keycloak", "/wardroom"), user, password))
        .hasMessageContaining("permission denied for database");
  }

  /** As a client would: where a node has said that it restarts, connect again and go on. */
  private void playATurn() {
    try {
      duel.miss(1).state();
    } catch (AssertionError | CompletionException interrupted) {
      if (!isClosed(duel.host()) && !isClosed(duel.visitor())) {
        throw interrupted;
      }
      duel = new Duel(duel.id(), reconnected(duel.host()), reconnected(duel.visitor()));
      playATurn();
    }
  }

  private TestSocket reconnected(TestSocket socket) {
    if (!isClosed(socket)) {
      return socket;
    }
    assertThat(socket.closeCode()).isEqualTo(1012);
    seenBeforeAClose.add(socket.games().get(0).get("events"));
    return connect(proxy, socket.user());
  }

  private static boolean isClosed(TestSocket socket) {
    return socket.raw().isInputClosed();
  }

  private ServerProcess node(String service) {
    ServerProcess node = new ServerProcess();
    environment(services.get(service)).forEach((name, value) -> node.with(name, here(value)));
    return node.with("WARDROOM_PUBLIC_URL", "http://127.0.0.1:" + port);
  }

  private String here(String setting) {
    return setting
        .replace("postgres:5432", "127.0.0.1:" + database.port())
        .replace("keycloak:8080", "127.0.0.1:" + keycloak.getAddress().getPort());
  }

  private int status(String path) {
    return request().get("http://127.0.0.1:" + port + path).statusCode();
  }

  private Response atLogin(String path) {
    return request()
        .header("Host", "login.localhost:" + port)
        .header("X-Forwarded-For", "192.0.2.1")
        .get("http://127.0.0.1:" + port + path);
  }

  private static RequestSpecification request() {
    return RestAssured.given().urlEncodingEnabled(false);
  }

  private static CompletableFuture<Void> aside(Runnable task) {
    return CompletableFuture.runAsync(task, work -> new Thread(work).start());
  }
}
