package dev.wardroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.wardroom.testing.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class MavenWrapperTest {
  @Test
  void mavenComesFromTheNamedRepositoryAndIsStillChecked(@TempDir Path home) throws IOException {
    List<String> asked = new CopyOnWriteArrayList<>();
    HttpServer repository =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    repository.createContext(
        "/",
        exchange -> {
          asked.add(exchange.getRequestURI().getPath());
          exchange.sendResponseHeaders(200, 1);
          exchange.getResponseBody().write('x');
          exchange.close();
        });
    repository.start();
    try {
      Shell.Job job =
          new Shell(home, List.of(Path.of("mvnw").toAbsolutePath().toString()), Map.of())
              .with("PATH", System.getenv("PATH"))
              .with("JAVA_HOME", System.getProperty("java.home"))
              .with("MAVEN_USER_HOME", home)
              .with(
                  "MVNW_REPOURL", "http://127.0.0.1:" + repository.getAddress().getPort() + "/m2/")
              .run("--version");

      assertThat(job.exited(1).err()).contains("does not have the expected SHA-256");
      assertThat(asked)
          .singleElement()
          .asString()
          .matches("/m2/org/apache/maven/apache-maven/([\\d.]+)/apache-maven-\\1-bin.tar.gz");
    } finally {
      repository.stop(0);
    }
  }
}
