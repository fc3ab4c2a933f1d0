package dev.wardroom.lobby.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CooldownTest {

  @ParameterizedTest
  @CsvSource({
    "1, 0, 0",
    "2, 0, 1",
    "0, 3, 0",
    "0, 4, 1",
    "0, 6, 4",
    "1, 2, 0",
    "1, 3, 1",
    "5, 20, 64"
  })
  void abortsAddToAbandonmentsAfterTheFirstTwo(int abandoned, int aborted, int minutes) {
    Instant now = Instant.EPOCH;
    Cooldown cooldown =
        new Cooldown(Collections.nCopies(abandoned, now), Collections.nCopies(aborted, now));

    assertThat(cooldown.remaining(now)).isEqualTo(Duration.ofMinutes(minutes));
  }
}
