package dev.wardroom.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wardroom.testing.Ports;
import dev.wardroom.testing.Programs;
import dev.wardroom.testing.Shell;
import dev.wardroom.testing.TestSocket;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A browser other than Chromium, as it is installed here. Playwright drives only its own builds of
 * these, so they go through WebDriver.
 */
enum Engine {
  FIREFOX {
    @Override
    List<String> driver(int port) {
      // Without this variable, Firefox asks Mozilla for settings whatever its preferences say.
      return List.of(
          "env",
          "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1",
          program("geckodriver"),
          "--port=" + port,
          "--websocket-port=" + Ports.free(),
          "--binary=" + program("firefox-esr", "firefox"));
    }

    @Override
    Map<String, Object> capabilities() {
      Map<String, Object> preferences =
          Map.of(
              "dom.push.connection.enabled", false,
              "network.dns.disabled", true,
              "network.proxy.allow_bypass", false,
              "network.proxy.failover_direct", false,
              "services.settings.server", "data:,#remote-settings-dummy/v1",
              "ui.prefersReducedMotion", 1);
      return Map.of(
          "moz:firefoxOptions", Map.of("args", List.of("-headless"), "prefs", preferences));
    }
  },

  WEBKIT {
    /** It has no headless mode. */
    @Override
    List<String> driver(int port) {
      return List.of(
          program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver"), "--port=" + port);
    }

    @Override
    Map<String, Object> capabilities() {
      return Map.of("browserName", "MiniBrowser");
    }
  };

  abstract List<String> driver(int port);

  abstract Map<String, Object> capabilities();

  /** Runs the work in a new browser, which keeps its files in the folder. */
  void run(Path folder, Consumer<RemoteWebDriver> work) throws IOException {
    int port = Ports.free();
    String address = "http://127.0.0.1:" + port;
    Shell.Job driver =
        new Shell(folder, driver(port), Map.of("PATH", System.getenv("PATH")))
            .with("HOME", folder)
            .with("TMPDIR", folder)
            .run();
    // Its proxy for all other hosts is a port that we hold and do not listen on.
    try (Socket nowhere = new Socket()) {
      nowhere.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      await()
          .atMost(TestSocket.PATIENCE)
          .failFast(() -> assertThat(driver.process().isAlive()).as(driver::err).isTrue())
          .ignoreExceptions()
          .until(() -> RestAssured.get(address + "/status").statusCode() == 200);
      MutableCapabilities capabilities = new MutableCapabilities(capabilities());
      capabilities.setCapability("proxy", proxy("127.0.0.1:" + nowhere.getLocalPort()));
      boolean tracing = false;
      RemoteWebDriver browser =
          new RemoteWebDriver(URI.create(address).toURL(), capabilities, tracing);
      try {
        work.accept(browser);
      } finally {
        browser.quit();
      }
    } finally {
      List<ProcessHandle> started = driver.process().descendants().toList();
      driver.process().destroy();
      started.forEach(ProcessHandle::destroy);
      // The folder is about to be removed, so nothing may still write to it.
      await()
          .atMost(TestSocket.PATIENCE)
          .until(() -> started.stream().allMatch(each -> each.info().command().isEmpty()));
      driver.ended();
    }
  }

  private static Map<String, Object> proxy(String address) {
    return Map.of(
        "proxyType",
        "manual",
        "httpProxy",
        address,
        "sslProxy",
        address,
        "noProxy",
        List.of("127.0.0.1"));
  }

  private static String program(String... names) {
    return Programs.require(
            "This test needs %s on PATH. See docs/architecture.md.".formatted(names[0]),
            List.of("PATH"),
            names)
        .toString();
  }
}
