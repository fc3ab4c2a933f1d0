package dev.wardroom.testing;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** nginx with only {@code proxy_pass}, so it speaks HTTP/1.0 and adds no forwarding header. */
public final class Nginx implements AutoCloseable {
  private final int port = Ports.free();
  private final Process process;

  /** Without the program the calling test is skipped, or in CI fails. */
  public Nginx(int target, Path folder) throws IOException {
    Optional<Path> program =
        Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":", -1))
            .map(place -> Path.of(place, "nginx"))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(program.isPresent() || "true".equals(System.getenv("CI")), "This needs nginx.");
    Path settings =
        Files.writeString(
            folder.resolve("nginx.conf"),
            """
            daemon off; master_process off; pid nginx.pid;
            events {}
            http {
              access_log off;
              client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
              uwsgi_temp_path temp; scgi_temp_path temp;
              server { listen 127.0.0.1:%d; location / { proxy_pass http://127.0.0.1:%d; } }
            }
            """
                .formatted(port, target));
    process =
        new ProcessBuilder(
                program.orElseThrow().toString(),
                "-e",
                "stderr",
                "-p",
                folder.toString(),
                "-c",
                settings.toString())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("nginx.log").toFile())
            .start();
    await()
        .atMost(TestSocket.PATIENCE)
        .ignoreExceptions()
        .until(() -> new Api(port).request().get("/rulesets").statusCode() == 200);
  }

  public int port() {
    return port;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
