package dev.wardroom.account.session;

import java.util.List;
import java.util.Optional;

/** A rough name for a browser. The header itself is not kept. */
final class Devices {
  // In order, because each browser also claims to be the ones after it.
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

  private static Optional<String> first(List<String> signs, String userAgent) {
    return signs.stream()
        .map(sign -> sign.split("=", 2))
        .filter(sign -> userAgent.contains(sign[0]))
        .map(sign -> sign[1])
        .findFirst();
  }
}
