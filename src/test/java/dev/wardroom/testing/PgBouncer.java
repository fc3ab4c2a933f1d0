package dev.wardroom.testing;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A real PgBouncer in transaction mode, in front of a test's PostgreSQL. */
public final class PgBouncer implements AutoCloseable {
  private final Path folder = Files.createTempDirectory("wardroom-pgbouncer");
  private final TestDatabase entrance;
  private final Process process;

  public PgBouncer(TestDatabase target) throws IOException {
    Optional<Path> program =
        Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":"))
            .map(directory -> Path.of(directory, "pgbouncer"))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(program.isPresent() || System.getenv("CI") != null, "pgbouncer is not installed");
    entrance = new TestDatabase(Ports.free(), target.password());
    Files.writeString(
        folder.resolve("users"), "\"%s\" \"%s\"%n".formatted(TestDatabase.USER, target.password()));
    Files.writeString(
        folder.resolve("pgbouncer.ini"),
        """
        [databases]
        postgres = host=127.0.0.1 port=%d
        [pgbouncer]
        listen_addr = 127.0.0.1
        listen_port = %d
        unix_socket_dir =
        auth_type = scram-sha-256
        auth_file = %s
        pool_mode = transaction
        ignore_startup_parameters = extra_float_digits
        %s
        """
            .formatted(
                target.port(),
                entrance.port(),
                folder.resolve("users"),
                "root".equals(System.getProperty("user.name")) ? "user = nobody" : ""));
    process =
        new ProcessBuilder(
                program.orElseThrow().toString(),
                "--quiet",
                folder.resolve("pgbouncer.ini").toString())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    await()
        .atMost(TestSocket.PATIENCE)
        .ignoreExceptions()
        .until(() -> entrance.run("select 1").size() == 1);
  }

  public TestDatabase entrance() {
    return entrance;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    FileUtils.deleteQuietly(folder.toFile());
  }
}
