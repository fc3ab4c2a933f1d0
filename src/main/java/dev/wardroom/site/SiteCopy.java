package dev.wardroom.site;

import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One reading of what admins have set, ready to serve. Immutable. */
final class SiteCopy {
  static final SiteCopy EMPTY = new SiteCopy(List.of());

  static final String ACCENT = "accent";
  static final String ANNOUNCEMENT = "announcement";
  static final String MAINTENANCE = "maintenance";

  record Text(String markdown, String html) {}

  final Set<String> revisions;
  final @Nullable Accent accent;
  final @Nullable String announcement;
  final boolean maintenance;

  /** It changes with the logo, and is null if there is none. */
  final @Nullable String logoRevision;

  final Map<Logo, byte[]> logos = new EnumMap<>(Logo.class);
  final Map<TextPage, Text> pages = new EnumMap<>(TextPage.class);

  SiteCopy(List<SiteSetting> rows) {
    Map<String, SiteSetting> byName =
        rows.stream().collect(Collectors.toMap(row -> row.name, row -> row));
    Function<String, Optional<String>> value =
        name -> Optional.ofNullable(byName.get(name)).map(row -> row.value);
    revisions = rows.stream().map(row -> row.revision).collect(Collectors.toSet());
    accent = value.apply(ACCENT).map(Accent::parse).orElse(null);
    announcement = value.apply(ANNOUNCEMENT).orElse(null);
    maintenance = byName.containsKey(MAINTENANCE);
    logoRevision =
        Optional.ofNullable(byName.get(nameOf(Logo.SMALL))).map(row -> row.revision).orElse(null);
    for (Logo logo : Logo.values()) {
      value.apply(nameOf(logo)).ifPresent(png -> logos.put(logo, Base64.getDecoder().decode(png)));
    }
    for (TextPage page : TextPage.values()) {
      value
          .apply(page.id())
          .ifPresent(text -> pages.put(page, new Text(text, Markdown.toHtml(text))));
    }
  }

  static String nameOf(Logo logo) {
    return "logo-" + logo.id();
  }
}
