package dev.wardroom.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.common.net.Inet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetricsFilterTest {
  @ParameterizedTest
  @CsvSource({
    "127.0.0.1, true",
    "::1, true",
    "10.1.2.3, true",
    "172.17.0.2, true",
    "192.168.1.9, true",
    "100.64.3.4, true",
    "fd00::7, true",
    "203.0.113.9, false",
    "172.32.0.1, false",
    "100.128.0.1, false",
    "2001:db8::1, false"
  })
  void onlyTheHostsOwnNetworksCountAsInside(String address, boolean inside) {
    assertThat(MetricsFilter.isPrivate(Inet.parseInetAddress(address))).isEqualTo(inside);
  }
}
