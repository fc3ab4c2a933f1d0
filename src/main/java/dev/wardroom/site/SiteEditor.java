package dev.wardroom.site;

import dev.wardroom.account.session.Session;
import dev.wardroom.admin.AdminLog;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.PlainText;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.rules.Explanation.Term;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An admin's changes. Each is stored and logged in one transaction. An empty value removes one. */
@Singleton
final class SiteEditor {
  private static final int MAX_ANNOUNCEMENT = 280;

  private final Site site;
  private final AdminLog log;
  private final Sql sql;

  SiteEditor(Site site, AdminLog log, Sql sql) {
    this.site = site;
    this.log = log;
    this.sql = sql;
  }

  void setAccent(Session admin, String typed) {
    save(
        Map.of(SiteCopy.ACCENT, typed.isBlank() ? "" : Accent.parse(typed).colour()),
        () -> log.siteEdited(admin, "accent"));
  }

  void setLogo(Session admin, byte[] file) {
    BufferedImage picture = Logo.read(file);
    saveLogo(admin, logo -> Base64.getEncoder().encodeToString(logo.draw(picture)));
  }

  void removeLogo(Session admin) {
    saveLogo(admin, logo -> "");
  }

  void setPage(Session admin, TextPage page, String markdown) {
    save(Map.of(page.id(), Markdown.check(markdown)), () -> log.siteEdited(admin, page.id()));
  }

  void announce(Session admin, String typed) {
    String text =
        typed.isBlank()
            ? ""
            : PlainText.line(typed, new Term("announcement", "message"), MAX_ANNOUNCEMENT);
    save(Map.of(SiteCopy.ANNOUNCEMENT, text), () -> log.announced(admin, text));
  }

  void setMaintenance(Session admin, boolean on) {
    save(Map.of(SiteCopy.MAINTENANCE, on ? "on" : ""), () -> log.maintenanceSet(admin, on));
  }

  private void saveLogo(Session admin, Function<Logo, String> value) {
    save(
        Stream.of(Logo.values()).collect(Collectors.toMap(SiteCopy::nameOf, value)),
        () -> log.siteEdited(admin, "logo"));
  }

  /** Saving what is there already changes nothing, and is not logged. */
  private void save(Map<String, String> values, Runnable record) {
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              int changed = 0;
              for (Map.Entry<String, String> each : new TreeMap<>(values).entrySet()) {
                changed += write(each.getKey(), each.getValue());
              }
              if (changed > 0) {
                record.run();
              }
            });
    site.changed();
  }

  private int write(String name, String value) {
    if (value.isEmpty()) {
      return sql.update("delete from site_setting where name = ?", name);
    }
    return sql.update(
        """
        insert into site_setting values (?, ?, ?) on conflict (name) do update
        set value = excluded.value, revision = excluded.revision where site_setting.value <> excluded.value""",
        name,
        value,
        Ids.next());
  }
}
