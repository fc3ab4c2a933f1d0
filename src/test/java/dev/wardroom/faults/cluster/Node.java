package dev.wardroom.faults.cluster;

import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestDatabase;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** A server process with its own relay and its own clock. It keeps its port across restarts. */
public final class Node {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final int index;
  private final ServerProcess server;
  private final Relay relay;
  private final WallClock clock;
  private boolean launched;
  private boolean closed;
  private boolean up;

  Node(int index, ServerBuild build, TestDatabase database, Path folder) throws IOException {
    this.index = index;
    this.relay = new Relay(database.port());
    this.server =
        build
            .server()
            .on(database)
            .with("QUARKUS_DATASOURCE_JDBC_URL", relay.url())
            // Long enough for a node to die between a person's shot and the CPU's.
            .with("WARDROOM_BOT_DELAY", "100ms");
    this.clock = new WallClock(server, folder.resolve("clock-" + index));
  }

  public int index() {
    return index;
  }

  public Relay relay() {
    return relay;
  }

  public WallClock clock() {
    return clock;
  }

  /** Starts it without waiting. */
  public synchronized void launch() {
    if (closed) {
      throw new IllegalStateException("the run has been interrupted");
    }
    up = false;
    relay.reset();
    server.launch();
    launched = true;
  }

  /** Whether it has been ready since it was launched. Throws if it has ended unasked. */
  public boolean isUp() {
    if (!server.isAlive()) {
      throw new IllegalStateException(this + " has ended by itself");
    }
    up = up || server.isReady();
    return up;
  }

  /** The status of its readiness check, or 0 if that does not answer in time. */
  public int readiness(Duration patience) throws InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(server.url() + "/q/health/ready"))
            .timeout(patience)
            .build();
    try {
      return HTTP.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
    } catch (IOException noAnswer) {
      return 0;
    }
  }

  public void kill() {
    server.kill();
    clock.tidyAfterExit();
  }

  /** Sends SIGTERM, and waits until it has ended. */
  public void terminate() {
    server.stop();
    clock.tidyAfterExit();
  }

  public void freeze() throws IOException, InterruptedException {
    server.signal("-STOP");
  }

  public void thaw() throws IOException, InterruptedException {
    server.signal("-CONT");
  }

  int port() {
    return server.port();
  }

  String log() {
    return server.log();
  }

  synchronized void close(Path logFolder) throws IOException {
    closed = true;
    if (server.isAlive()) {
      kill();
    }
    if (launched) {
      Files.writeString(logFolder.resolve(this + ".log"), log());
    }
    server.close();
    relay.close();
  }

  @Override
  public String toString() {
    return "node-" + index;
  }
}
