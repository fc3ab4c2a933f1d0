package dev.wardroom.account.session;

import java.util.List;
import java.util.Optional;

/** Derives a rough device name from the User-Agent header, which is itself not stored. */
final class Devices {
  // The order matters, because a browser's User-Agent also names the browsers listed after it.
  private static final List<String> BROWSERS =
      List.of(
          "Edg=Edge",
          "OPR=Opera",
          "Firefox=Firefox",
          "FxiOS=Firefox",
          "Chrom=Chrome",
          "CriOS=Chrome",
          "Safari=Safari");
  private static final List<String> SYSTEMS =
      List.of(
          "iPhone=iPhone",
          "iPad=iPad",
          "Android=Android",
          "Windows=Windows",
          "Mac OS=macOS",
          "CrOS=ChromeOS",
          "Linux=Linux");

  private Devices() {}

  static String describe(String userAgent) {
    return first(BROWSERS, userAgent)
        .map(
            browser ->
                browser + first(SYSTEMS, userAgent).map(system -> " on " + system).orElse(""))
        .orElse("A program");
  }

  private static Optional<String> first(List<String> markers, String userAgent) {
    return markers.stream()
        .map(marker -> marker.split("=", 2))
        .filter(marker -> userAgent.contains(marker[0]))
        .map(marker -> marker[1])
        .findFirst();
  }
}
