package dev.wardroom.notice.push;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These addresses are only parsed. Nothing is sent to any of them. */
class PushServicesTest {
  private final PushServices services =
      new PushServices(List.of(" HTTPS://Push.Example.org/ ", "https://*.example.net:8443"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb",
        "https://web.push.apple.com:443/a",
        "https://push.example.org/a",
        "https://eu.example.net:8443/a"
      })
  void theBrowsersServicesAndTheHostsOwnAreAdmitted(String endpoint) {
    assertThat(services.admit(endpoint)).contains(URI.create(endpoint));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://example.com/a",
        "http://push.example.org/a",
        "https://push.example.org:444/a",
        "https://push.example.org.example.com/a",
        "https://sub.push.example.org/a",
        "https://push.example.org@example.com/a",
        "https://user@push.example.org/a",
        "https://example.com\\@push.example.org/a",
        "https://example.com#.example.net:8443",
        "https://notexample.net:8443/a",
        "https://example.net:8443/a",
        "https://push.example.org/a b",
        "//push.example.org/a",
        "mailto:a@push.example.org",
        ""
      })
  void anyOtherAddressIsNot(String endpoint) {
    assertThat(services.admit(endpoint)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"push.example.org", "https://push.example.org/path", "https://*", "*"})
  void aMistakeInTheSettingIsNamed(String origin) {
    assertThatThrownBy(() -> new PushServices(List.of(origin)))
        .hasMessageContainingAll("WARDROOM_PUSH_SERVICES", origin);
  }
}
