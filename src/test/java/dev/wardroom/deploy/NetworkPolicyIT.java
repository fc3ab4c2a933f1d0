package dev.wardroom.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Works out which connections the policies allow, as no network plug-in runs in a test. */
class NetworkPolicyIT {
  private static final String NAME = "app.kubernetes.io/name";
  private static final Map<String, String> OURS = Map.of("kubernetes.io/metadata.name", "wardroom");
  private static final List<Integer> PORTS =
      List.of(443, 5432, 6432, 7800, 8000, 8080, 9000, 9187, 57800);
  private static final String PUSHES = "wardroom > stranger:443";
  private static final List<String> ALWAYS =
      List.of(
          "ingress > wardroom:8080",
          "ingress > keycloak:8080",
          "prometheus > wardroom:8080",
          "wardroom > keycloak:8080",
          "keycloak > wardroom:8080",
          "keycloak > keycloak:7800",
          "keycloak > keycloak:57800");

  private record Pod(String name, Map<String, String> namespace, Map<String, String> labels) {
    boolean isOurs() {
      return namespace.equals(OURS);
    }
  }

  /** It has a node's labels, which must count for nothing in another namespace. */
  private static final Pod STRANGER = new Pod("stranger", Map.of(), Map.of(NAME, "wardroom"));

  private static final List<Pod> PODS =
      List.of(
          new Pod("wardroom", OURS, Map.of(NAME, "wardroom")),
          new Pod("keycloak", OURS, Map.of(NAME, "keycloak")),
          new Pod("postgres", OURS, Map.of(NAME, "postgres")),
          new Pod("cnpg", OURS, Map.of("cnpg.io/cluster", "postgres")),
          new Pod("ingress", Map.of("wardroom-ingress", "allowed"), Map.of()),
          new Pod("prometheus", Map.of("wardroom-metrics", "allowed"), Map.of()),
          new Pod("operator", Map.of("kubernetes.io/metadata.name", "cnpg-system"), Map.of()),
          STRANGER);

  @Test
  void inATrialOnlyTheNodesAndKeycloakReachPostgresAndOnlyPushesGetOut() {
    assertThat(allowed("trial", Pod::isOurs))
        .containsExactlyInAnyOrderElementsOf(
            always("wardroom > postgres:5432", "keycloak > postgres:5432"));
    assertThat(allowed("trial", STRANGER::equals)).containsExactly(PUSHES);
  }

  @Test
  void cloudNativePgAlsoReplicatesAndIsManagedAndWatched() {
    assertThat(allowed("production", Pod::isOurs))
        .containsExactlyInAnyOrderElementsOf(
            always(
                "wardroom > cnpg:5432",
                "keycloak > cnpg:5432",
                "cnpg > cnpg:5432",
                "cnpg > cnpg:8000",
                "operator > cnpg:5432",
                "operator > cnpg:8000",
                "prometheus > cnpg:9187"));
    assertThat(allowed("production", STRANGER::equals))
        .contains("cnpg > stranger:443", PUSHES)
        .allMatch(connection -> connection.startsWith("cnpg") || connection.equals(PUSHES));
  }

  @Test
  void anExternalDatabaseIsTheOnlyOtherWayOut() {
    assertThat(allowed("production-external", Pod::isOurs))
        .containsExactlyInAnyOrderElementsOf(ALWAYS);
    assertThat(allowed("production-external", STRANGER::equals))
        .containsExactly(
            PUSHES,
            "wardroom > stranger:5432",
            "wardroom > stranger:6432",
            "keycloak > stranger:5432",
            "keycloak > stranger:6432");
  }

  @Test
  void everyPodLooksNamesUp() {
    for (Overlay overlay : Overlay.all()) {
      assertThat(PODS).allMatch(pod -> lets(overlay, pod, "Egress", STRANGER, 53));
    }
  }

  private static List<String> always(String... more) {
    return Stream.concat(ALWAYS.stream(), Stream.of(more)).toList();
  }

  private static List<String> allowed(String name, Predicate<Pod> destination) {
    Overlay overlay = Overlay.named(name);
    List<String> connections = new ArrayList<>();
    for (Pod from : PODS) {
      for (Pod to :
          PODS.stream().filter(destination).filter(to -> to.isOurs() || from.isOurs()).toList()) {
        PORTS.stream()
            .filter(
                port ->
                    lets(overlay, from, "Egress", to, port)
                        && lets(overlay, to, "Ingress", from, port))
            .forEach(port -> connections.add(from.name() + " > " + to.name() + ":" + port));
      }
    }
    return connections;
  }

  private static boolean lets(Overlay overlay, Pod pod, String direction, Pod peer, int port) {
    List<JsonNode> policies =
        overlay.each("NetworkPolicy").stream()
            .map(policy -> policy.get("spec"))
            .filter(policy -> pod.isOurs() && selects(policy.get("podSelector"), pod.labels()))
            .filter(policy -> has(policy.get("policyTypes"), direction))
            .toList();
    String peers = direction.equals("Ingress") ? "from" : "to";
    return policies.isEmpty()
        || policies.stream()
            .flatMap(policy -> policy.path(direction.toLowerCase(Locale.ROOT)).valueStream())
            .filter(
                rule -> anyOrUnset(rule.path("ports"), entry -> entry.get("port").asInt() == port))
            .anyMatch(rule -> anyOrUnset(rule.path(peers), entry -> names(entry, peer)));
  }

  private static boolean names(JsonNode entry, Pod peer) {
    if (entry.has("ipBlock")) {
      // The stranger also stands for the internet, and no block includes a private range.
      return peer.equals(STRANGER);
    }
    return selects(entry.path("podSelector"), peer.labels())
        && (entry.has("namespaceSelector")
            ? selects(entry.get("namespaceSelector"), peer.namespace())
            : peer.isOurs());
  }

  private static boolean selects(JsonNode selector, Map<String, String> labels) {
    assertThat(selector.findValuesAsText("operator")).isSubsetOf("In");
    return selector
            .path("matchLabels")
            .propertyStream()
            .allMatch(label -> label.getValue().asText().equals(labels.get(label.getKey())))
        && selector
            .path("matchExpressions")
            .valueStream()
            .allMatch(test -> has(test.get("values"), labels.get(test.get("key").asText())));
  }

  private static boolean has(JsonNode list, String value) {
    return list.valueStream().anyMatch(entry -> entry.asText().equals(value));
  }

  private static boolean anyOrUnset(JsonNode list, Predicate<JsonNode> test) {
    return list.isEmpty() || list.valueStream().anyMatch(test);
  }
}
