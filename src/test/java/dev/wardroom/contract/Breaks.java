package dev.wardroom.contract;

import static dev.wardroom.contract.SchemaBreaks.IN_ANSWER;
import static dev.wardroom.contract.SchemaBreaks.IN_REQUEST;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the changes between two contracts that could break a program written against the older. */
final class Breaks {
  private interface Comparison<T> {
    void compare(String where, T before, T now);
  }

  private final Contract released;
  private final Contract today;
  private final List<String> found = new ArrayList<>();

  private Breaks(Contract released, Contract today) {
    this.released = released;
    this.today = today;
  }

  static List<String> between(Contract released, Contract today) {
    Breaks breaks = new Breaks(released, today);
    breaks.compareHttp();
    breaks.compareSocket();
    return breaks.found;
  }

  private void compareHttp() {
    kept("", released.operations, today.operations, this::compareOperation);
    same("the server's URL", released.openApi, today.openApi, "/servers/0/url");
    compareSchemes(released.openApi, today.openApi);
  }

  private void compareSocket() {
    kept(
        "command ",
        released.commands,
        today.commands,
        (where, before, now) -> {
          found.addAll(IN_REQUEST.between(where, before.payload(), now.payload()));
          found.addAll(IN_ANSWER.between(where + " ok", before.ok(), now.ok()));
        });
    kept(
        "frame ",
        released.frames,
        today.frames,
        (where, before, now) ->
            found.addAll(IN_ANSWER.between(where, before.get("payload"), now.get("payload"))));
    same("the socket's address", released.channel(), today.channel(), "/address");
    keptAt(
        "/x-close-codes",
        "close code ",
        released.channel(),
        today.channel(),
        (code, before, now) -> {});
    compareSchemes(released.asyncApi, today.asyncApi);
  }

  private void compareSchemes(JsonNode oldDocument, JsonNode newDocument) {
    keptAt(
        "/components/securitySchemes",
        "security scheme ",
        oldDocument,
        newDocument,
        (where, before, now) -> same(where, withoutProse(before), withoutProse(now), ""));
  }

  private void compareOperation(String route, JsonNode before, JsonNode now) {
    same(route + " operationId", before, now, "/operationId");
    List<String> waysIn = waysIn(today, now);
    waysIn(released, before).stream()
        .filter(way -> !waysIn.contains(way))
        .forEach(way -> found.add(route + " no longer admits " + way));
    compareParameters(route + " parameter ", parameters(before), parameters(now));
    checkNotNewlyRequired(route + " body", before.path("requestBody"), now.path("requestBody"));
    keptAt("/requestBody/content", route + " body ", before, now, schemas(IN_REQUEST));
    keptAt("/responses", route + " ", before, now, this::compareResponse);
    for (String status : children(now, "/responses").keySet()) {
      if (status.matches("[23]..") && !before.get("responses").has(status)) {
        found.add(route + " may now succeed with " + status);
      }
    }
  }

  private void compareParameters(
      String prefix, Map<String, JsonNode> before, Map<String, JsonNode> now) {
    kept(prefix, before, now, schemas(IN_REQUEST));
    now.forEach(
        (name, parameter) ->
            checkNotNewlyRequired(
                prefix + name, before.getOrDefault(name, MissingNode.getInstance()), parameter));
  }

  private void compareResponse(String response, JsonNode oldResponse, JsonNode newResponse) {
    keptAt("/content", response + " ", oldResponse, newResponse, schemas(IN_ANSWER));
    keptAt(
        "/headers",
        response + " header ",
        oldResponse,
        newResponse,
        (where, before, now) -> {
          schemas(IN_ANSWER).compare(where, before, now);
          if (isRequired(before) && !isRequired(now)) {
            found.add(where + " may be absent");
          }
        });
  }

  private Comparison<JsonNode> schemas(SchemaBreaks flow) {
    return (where, before, now) ->
        found.addAll(flow.between(where, before.get("schema"), now.get("schema")));
  }

  private void checkNotNewlyRequired(String where, JsonNode before, JsonNode now) {
    if (isRequired(now) && !isRequired(before)) {
      found.add(where + " is now required");
    }
  }

  private void same(String what, JsonNode before, JsonNode now, String pointer) {
    if (!before.at(pointer).equals(now.at(pointer))) {
      found.add(what + " has changed");
    }
  }

  private void keptAt(
      String pointer, String prefix, JsonNode before, JsonNode now, Comparison<JsonNode> each) {
    kept(prefix, children(before, pointer), children(now, pointer), each);
  }

  /** Each old entry must still be there, and is then compared. */
  private <T> void kept(
      String prefix, Map<String, T> before, Map<String, T> now, Comparison<T> each) {
    before.forEach(
        (name, old) -> {
          if (now.containsKey(name)) {
            each.compare(prefix + name, old, now.get(name));
          } else {
            found.add(prefix + name + " is gone");
          }
        });
  }

  private static Map<String, JsonNode> children(JsonNode node, String pointer) {
    Map<String, JsonNode> children = new HashMap<>();
    node.at(pointer).forEachEntry(children::put);
    return children;
  }

  private static Map<String, JsonNode> parameters(JsonNode operation) {
    return operation
        .path("parameters")
        .valueStream()
        .collect(
            Collectors.toMap(
                each -> each.get("name").asText() + " in " + each.get("in").asText(),
                each -> each));
  }

  /** The schemes of which any one will do. Where none is needed, each will do. */
  private static List<String> waysIn(Contract contract, JsonNode operation) {
    JsonNode security = operation.optional("security").orElse(contract.openApi.get("security"));
    if (security.isEmpty() || security.valueStream().anyMatch(JsonNode::isEmpty)) {
      List<String> all = new ArrayList<>(List.of("callers without a token"));
      all.addAll(children(contract.openApi, "/components/securitySchemes").keySet());
      return all;
    }
    return security
        .valueStream()
        .map(
            way -> way.propertyStream().map(Map.Entry::getKey).collect(Collectors.joining(" and ")))
        .toList();
  }

  private static boolean isRequired(JsonNode part) {
    return part.path("required").asBoolean();
  }

  private static JsonNode withoutProse(JsonNode node) {
    return node.<ObjectNode>deepCopy().without("description");
  }
}
