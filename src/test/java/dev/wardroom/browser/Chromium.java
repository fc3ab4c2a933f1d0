package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.wardroom.testing.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The Chromium that is installed here. Playwright never downloads one of its own. */
final class Chromium {
  /** A made-up name for this machine. Browsers trust it no more than an address in a LAN. */
  static final String INSECURE_HOST = "wardroom.test";

  static final double PATIENCE_MS = 60_000;

  static final List<String> ARGUMENTS =
      List.of(
          "--disable-gpu",
          "--disable-quic",
          "--no-first-run",
          "--no-proxy-server",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          // No other name resolves, so the browser cannot reach its maker or a push service.
          "--host-resolver-rules=MAP "
              + INSECURE_HOST
              + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");

  private static final String SETTING = "WARDROOM_CHROMIUM";
  private static final String MISSING =
      "The browser tests need Chromium. Install it (on Debian: apt-get install chromium), or set "
          + SETTING
          + " to the path of a Chromium or Chrome.";

  private Chromium() {}

  /** Where it is. Without one the calling test is skipped, or in CI fails. */
  static Path executable() {
    return chosenOr("chromium", "chromium-browser", "google-chrome");
  }

  /**
   * The headless shell if it is installed, which opens a page for a sixth of the CPU time. It shows
   * no notifications and installs no apps.
   */
  static Path lightest() {
    return chosenOr("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  }

  private static Path chosenOr(String... names) {
    String chosen = System.getenv(SETTING);
    if (chosen != null && !chosen.isBlank()) {
      assertThat(Files.isExecutable(Path.of(chosen)))
          .as("%s names a program: %s", SETTING, chosen)
          .isTrue();
      return Path.of(chosen);
    }
    return Programs.require(MISSING, List.of("PATH"), names);
  }

  static Browser launch(Playwright playwright, Path executable) {
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
    return playwright
        .chromium()
        .launch(new BrowserType.LaunchOptions().setExecutablePath(executable).setArgs(ARGUMENTS));
  }

  static Playwright driver() {
    return Playwright.create(
        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  }
}
