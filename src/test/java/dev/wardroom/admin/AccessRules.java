package dev.wardroom.admin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads {@code access-rules.txt}. */
public final class AccessRules {
  private AccessRules() {}

  /** For each route or command, "ok" or the denial that each caller gets. */
  public static Map<String, List<String>> read() throws IOException {
    Map<String, List<String>> rules = new LinkedHashMap<>();
    for (String line : Files.readAllLines(Path.of("src/test/resources/access-rules.txt"))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        List<String> columns = List.of(line.split(" {2,}"));
        rules.put(columns.get(0), columns.subList(1, columns.size()));
      }
    }
    return rules;
  }
}
