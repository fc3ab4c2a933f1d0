package dev.wardroom.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnCluster;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every variable, port, path and version that the deployment files use is one that the server has.
 */
class AgreementIT extends OnCluster {
  private static final Map<String, String> VARIABLES = Variables.all();
  private static final String PORT = VARIABLES.get("QUARKUS_HTTP_PORT");

  @TempDir private Path folder;

  @Test
  void aNodeReadsEveryVariableThatItIsGiven() {
    Set<String> given =
        new HashSet<>(Compose.environment(Compose.services(folder).get("node1")).keySet());
    Overlay.all().forEach(overlay -> given.addAll(overlay.environment("wardroom").keySet()));
    given.addAll(
        find("\\b(?:WARDROOM|QUARKUS)_\\w+", "docker/Dockerfile", "docker/image", "k8s/overlays"));

    assertThat(given.remove("JAVA_OPTS")).isTrue();
    assertThat(Program.read(Path.of("src/main/dist/wardroom"))).contains("${JAVA_OPTS");
    assertThat(given).contains("WARDROOM_DATA_DIR", "QUARKUS_SHUTDOWN_DELAY");
    assertThat(given).filteredOn(name -> !VARIABLES.containsKey(name)).isEmpty();
    assertThat(VARIABLES).doesNotContainKeys("WARDROOM_PORT", "QUARKUS_SHUTDOWN_DELAY_ENABLED");
  }

  @Test
  void keycloakIsGivenTheVariablesThatTheRealmReads() {
    Set<String> read = find("(?<=\\$\\{)[A-Z_]+", "docker/keycloak/realm.json");
    List<Map<String, String>> given = new ArrayList<>();
    given.add(Compose.environment(Compose.services(folder).get("keycloak")));
    Overlay.all().forEach(overlay -> given.add(overlay.environment("keycloak")));
    assertThat(given)
        .allSatisfy(
            variables ->
                assertThat(variables.keySet())
                    .filteredOn(name -> !name.startsWith("KC_"))
                    .hasSameElementsAs(read));
  }

  @Test
  void everyPortIsTheOneThatANodeListensOn() {
    assertThat(Program.read(Path.of("src/main/resources/application.properties")))
        .doesNotContain("quarkus.http.port", "quarkus.management");
    assertThat(Dockerfile.last("EXPOSE")).containsExactly(PORT);
    assertThat(find("(?<=node1:|node2:|//wardroom:|QUARKUS_HTTP_PORT:-)\\d+", "docker", "k8s"))
        .containsExactly(PORT);
    JsonNode scraped =
        Overlay.build("k8s/monitoring").get(1).at("/spec/podMetricsEndpoints/0/port");
    for (Overlay overlay : Overlay.all()) {
      JsonNode node = overlay.container("wardroom");
      assertThat(node.findValues("httpGet"))
          .hasSize(3)
          .allSatisfy(probe -> assertThat(Overlay.port(node, probe.get("port"))).hasToString(PORT));
      assertThat(Overlay.port(node, scraped)).hasToString(PORT);
    }
  }

  @Test
  void everyPathAnswers() {
    Set<String> paths = find("/q/[\\w/]*\\w", "docker", "k8s");
    assertThat(paths)
        .contains("/q/health/started", "/q/health/ready", "/q/health/live", "/q/metrics");
    assertThat(paths)
        .allSatisfy(
            path ->
                assertThat(api.request().basePath(path).get().statusCode())
                    .as(path)
                    .isEqualTo(200));
  }

  @Test
  void aNodeRefusesItsMetricsToAnIngress() {
    assertThat(
            api.request()
                .basePath("/q/metrics")
                .header("X-Forwarded-For", "10.0.0.7")
                .get()
                .statusCode())
        .isEqualTo(404);
  }

  @Test
  void prometheusIsGivenTheTokenThatTheNodesAskFor() {
    Compose compose = new Compose(folder);
    compose.configure().output();
    JsonNode stack = Api.parse(compose.config().output());
    JsonNode mounted = stack.at("/services/prometheus/configs/0");
    assertThat(stack.get("configs").get(mounted.get("source").asText()).get("content").asText())
        .matches("[0-9a-f]{48}")
        .isEqualTo(stack.at("/services/node1/environment/WARDROOM_METRICS_TOKEN").asText());
    assertThat(find("(?<=credentials_file: ).+", "docker/monitoring/prometheus.yaml"))
        .containsExactly(mounted.get("target").asText().replace("/etc/prometheus/", ""));

    JsonNode sent =
        Overlay.build("k8s/monitoring")
            .get(1)
            .at("/spec/podMetricsEndpoints/0/authorization/credentials");
    for (Overlay overlay : Overlay.all()) {
      assertThat(overlay.container("wardroom").get("env"))
          .filteredOn(variable -> variable.get("name").asText().equals("WARDROOM_METRICS_TOKEN"))
          .map(variable -> variable.at("/valueFrom/secretKeyRef"))
          .singleElement()
          .matches(secret -> secret.get("name").equals(sent.get("name")))
          .matches(secret -> secret.get("key").equals(sent.get("key")));
    }
  }

  @Test
  void settingsFromBeforeTheMetricsTokenStillWork() {
    Compose compose = new Compose(folder);
    compose.configure().output();
    new Program("sed", "-i.old", "/^METRICS_TOKEN=/d", compose.file(".env")).output();

    assertThat(Compose.environment(compose.services().get("node1")))
        .containsEntry("WARDROOM_METRICS_TOKEN", "");
  }

  @Test
  void everyImageIsPinnedAndTheVersionsAgree() {
    Set<String> images = find("(?<=image: |imageName: |FROM )\\S+", "docker", "k8s");
    String version =
        find("(?<=<artifactId>wardroom</artifactId>\\s{1,9}<version>)[^<]+", "pom.xml")
            .iterator()
            .next();
    String keycloak = find("(?<=\\nversion=).+", "docker/keycloak/run").iterator().next();
    String caddy = find("(?<=caddy=)[\\d.]+", ".ci/deploy-tools").iterator().next();

    assertThat(images)
        .allMatch(image -> image.matches(".+:v?\\d+\\.\\d+.*"))
        .contains("wardroom:" + version)
        .anyMatch(image -> isPatchOf("quay.io/keycloak/keycloak:", keycloak, image))
        .anyMatch(image -> isPatchOf("caddy:", caddy, image.replace("-alpine", "")));
    assertThat(images)
        .extracting(image -> image.substring(0, image.indexOf(':')))
        .doesNotHaveDuplicates();
  }

  /** An image may have fixes that the program in the tests lacks, but is of the same series. */
  private static boolean isPatchOf(String name, String tested, String image) {
    int patch = tested.lastIndexOf('.') + 1;
    String series = name + tested.substring(0, patch);
    return image.startsWith(series)
        && Integer.parseInt(image.substring(series.length()))
            >= Integer.parseInt(tested.substring(patch));
  }

  /** Every match in these files and folders, but for a host's own settings. */
  private static Set<String> find(String regex, String... places) {
    return Stream.of(places)
        .map(File::new)
        .flatMap(
            place ->
                place.isFile() ? Stream.of(place) : FileUtils.listFiles(place, null, true).stream())
        .filter(file -> !file.getName().matches("\\..*|.*\\.env"))
        .flatMap(file -> Pattern.compile(regex).matcher(Program.read(file.toPath())).results())
        .map(MatchResult::group)
        .collect(Collectors.toCollection(HashSet::new));
  }
}
