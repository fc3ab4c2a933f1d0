package dev.wardroom.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Json;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dashboard and the alerts, against promtool and against what a real node serves. */
class MonitoringIT extends OnCluster {
  private static final Path FOLDER = Path.of("k8s/monitoring");
  private static final JsonNode RULES =
      Overlay.yaml(Program.read(FOLDER.resolve("alerts.yaml"))).get(0);
  private static final JsonNode DASHBOARD =
      Api.parse(Program.read(FOLDER.resolve("dashboard.json")));
  private static final Pattern SELECTOR = Pattern.compile("(\\w+)\\{([^}]*)}");

  @TempDir private Path folder;

  @Test
  void eachAlertFiresWhenItShouldAndOnlyThen() {
    Path cases = FOLDER.resolve("alerts.test.yaml");
    assertThat(Tool.PROMTOOL.with("test", "rules", cases).output()).contains("SUCCESS");
    assertThat(Program.read(cases)).contains(RULES.findValuesAsText("alert"));
  }

  @Test
  void everyQueryOfTheDashboardIsValid() throws IOException {
    List<Map<String, String>> queries =
        DASHBOARD.findValuesAsText("expr").stream()
            .distinct()
            .map(query -> query.replace("$__rate_interval", "1m").replace("$node", ".+"))
            .map(
                query ->
                    Map.of(
                        "record", "panel" + Integer.toHexString(query.hashCode()), "expr", query))
            .toList();
    Path rules =
        Files.writeString(
            folder.resolve("panels.yaml"),
            Json.write(Map.of("groups", List.of(Map.of("name", "panels", "rules", queries)))));
    assertThat(Tool.PROMTOOL.with("check", "rules", rules).output())
        .contains(queries.size() + " rules found");
  }

  @Test
  void composeAndTheOperatorAreGivenTheSameRules() throws IOException {
    Files.writeString(folder.resolve("metrics-token"), "none");
    new Program("cp", "docker/monitoring/prometheus.yaml", FOLDER.resolve("alerts.yaml"), folder)
        .output();
    assertThat(Tool.PROMTOOL.with("check", "config", folder.resolve("prometheus.yaml")).output())
        .contains(RULES.findValues("alert").size() + " rules found");
    assertThat(
            Overlay.yaml(new Program(FOLDER.resolve("prometheus-rule")).output())
                .get(0)
                .get("spec"))
        .isEqualTo(RULES);
  }

  @Test
  void aNodeServesEveryMetricAndLabelThatTheyName() {
    List<String> series = series();
    for (String query :
        Stream.of(RULES, DASHBOARD)
            .flatMap(file -> file.findValuesAsText("expr").stream())
            .toList()) {
      assertThat(query)
          .doesNotContainPattern("\\b(wardroom|jvm|process|system)_\\w++(?!\\{job=\"wardroom\")");
      for (MatchResult selector : SELECTOR.matcher(query).results().toList()) {
        String metric = selector.group(1);
        // Prometheus itself adds this metric, and the labels job and instance.
        if (!metric.equals("up")) {
          List<String> served =
              series.stream().filter(line -> line.matches(metric + "[{ ].*")).toList();
          assertThat(served).as(metric).isNotEmpty();
          labels(query, selector.group(2))
              .forEach(
                  label -> assertThat(served).as(query).anyMatch(line -> line.contains(label)));
        }
      }
    }
  }

  @Test
  void noThresholdLiesBeyondItsHistogramsLastBucket() {
    List<String> series = series();
    List<MatchResult> thresholds =
        RULES.findValuesAsText("expr").stream()
            .flatMap(
                query -> Pattern.compile("(\\w+_bucket).* > ([\\d.]+)").matcher(query).results())
            .toList();
    assertThat(thresholds).isNotEmpty();
    for (MatchResult threshold : thresholds) {
      assertThat(
              series.stream()
                  .filter(line -> line.startsWith(threshold.group(1)) && !line.contains("+Inf")))
          .as(threshold.group(1))
          .map(line -> Double.valueOf(line.replaceFirst(".*le=\"([^\"]+)\".*", "$1")))
          .anyMatch(bound -> bound > Double.parseDouble(threshold.group(2)));
    }
  }

  /** What a node serves once it has been played on. */
  private List<String> series() {
    TestSocket player = guest(api);
    String game = player.ok("game.open", "level", "density").get("game").asText();
    Duel.place(player, game);
    Duel.awaitTurn(player, game);
    Duel.fire(player, game, false);
    Duel.awaitTurn(player, game);
    return api.request().basePath("/q/metrics").get().asString().lines().toList();
  }

  /** What a query needs of a metric's labels, as a node writes it: {@code code="try-again"}. */
  private static Stream<String> labels(String query, String matchers) {
    Stream<String> matched =
        Pattern.compile("\\b(?!job|instance)(\\w+)=~?\"([^\"]+)\"")
            .matcher(matchers)
            .results()
            .flatMap(
                matcher ->
                    Stream.of(matcher.group(2).split("\\|"))
                        .map(value -> matcher.group(1) + "=\"" + value + "\""));
    Stream<String> grouped =
        Pattern.compile("by \\(([^)]+)\\)")
            .matcher(query)
            .results()
            .flatMap(clause -> Stream.of(clause.group(1).split(", ")))
            .filter(label -> !label.equals("instance"))
            .map(label -> label + "=");
    return Stream.concat(matched, grouped);
  }
}
