package dev.wardroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.platform.database.DatabaseAddress;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartupMessageTest {
  private static final DatabaseAddress DATABASE =
      new DatabaseAddress("jdbc:postgresql://db/w?password=secret", "me", "secret", Path.of("/d"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.0.0.0  |               | 10.0.0.5 | http://localhost:80 | http://10.0.0.5:80 on the same network
          ::       |               |          | http://localhost:80 | no address, as this machine is on no network
          ::1      |               | 10.0.0.5 | http://[::1]:80     | no address, as QUARKUS_HTTP_HOST is ::1
          10.1.1.1 |               | 10.0.0.5 | http://10.1.1.1:80  | http://10.1.1.1:80
          0.0.0.0  | https://a.org | 10.0.0.5 | http://localhost:80 | https://a.org
          """)
  void friendsAreGivenOnlyAnAddressThatReachesTheServer(
      String host, String publicUrl, String lan, String open, String friends) {
    assertThat(
            StartupMessage.lines(
                host, 80, Optional.ofNullable(publicUrl), Optional.ofNullable(lan), DATABASE))
        .endsWith(
            "  Open:     " + open,
            "  Friends:  " + friends,
            "  Data:     at jdbc:postgresql://db/w");
  }
}
