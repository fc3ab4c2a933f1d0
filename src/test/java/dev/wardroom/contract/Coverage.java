package dev.wardroom.contract;

import static dev.wardroom.contract.Contract.TODAY;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.wardroom.testing.Api;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Checks both sides of each exchange against the descriptions, and ticks off the routes, commands,
 * frames, parameters and fields that it shows. Thread-safe.
 */
public final class Coverage {
  private final Set<String> seen = ConcurrentHashMap.newKeySet();

  /** {@link Conformance} has checked the answer's shape by now. */
  public void request(
      String method, String path, Map<String, String> query, JsonNode body, Answer answer) {
    TODAY
        .routeOf(method, path)
        .ifPresentOrElse(
            route -> {
              JsonNode operation = TODAY.operations.get(route);
              JsonNode described = answer.describedBy(operation);
              tick(
                  described.path("content").path(answer.mediaType()).path("schema"), answer.body());
              if (answer.status() < 400) {
                seen.add(route + " " + answer.status());
                query.forEach((name, value) -> parameter(route, name, value));
                requestBody(route, body);
              } else {
                refusal(
                    route,
                    answer.body(),
                    described.get("description").asText()
                        + operation.at("/responses/default/description").asText());
              }
            },
            () -> assertThat(answer.status()).as("%s, with no route", path).isIn(404, 405));
  }

  public void command(JsonNode command, JsonNode answer) {
    String type = command.get("type").asText();
    Contract.Command described = TODAY.commands.get(type);
    assertThat(Conformance.faultsIn(answer, type)).isEmpty();
    if (answer.get("type").asText().equals("ok")) {
      seen.add("command " + type);
      accept(type, described.payload(), command);
      tick(described.ok(), answer);
    } else {
      frame(answer);
      refusal(
          type,
          answer,
          (described == null ? "" : described.description())
              + TODAY.frames.get("error").get("description").asText());
    }
  }

  public void frame(JsonNode frame) {
    String type = frame.get("type").asText();
    seen.add("frame " + type);
    tick(TODAY.frames.get(type).get("payload"), frame);
  }

  /** What is described, and has not been shown. */
  public Set<String> unseen() {
    Set<String> described = new TreeSet<>();
    TODAY.operations.forEach(
        (route, operation) -> {
          operation
              .get("responses")
              .propertyStream()
              .filter(response -> response.getKey().matches("[23].."))
              .forEach(response -> described.add(route + " " + response.getKey()));
          queryOf(operation)
              .forEach(parameter -> described.add(route + "?" + parameter.get("name").asText()));
          described.addAll(fieldsOf(operation));
        });
    TODAY.commands.forEach(
        (type, command) -> {
          described.add("command " + type);
          described.addAll(fieldsOf(command.payload()));
          described.addAll(fieldsOf(command.ok()));
        });
    TODAY.frames.forEach(
        (type, message) -> {
          described.add("frame " + type);
          described.addAll(fieldsOf(message));
        });
    described.removeAll(seen);
    return described;
  }

  private void parameter(String route, String name, String text) {
    JsonNode schema =
        queryOf(TODAY.operations.get(route))
            .filter(parameter -> parameter.get("name").asText().equals(name))
            .findAny()
            .orElseThrow(() -> new AssertionError(route + " has no parameter " + name))
            .get("schema");
    boolean isText = schema.get("type").asText().equals("string");
    accept(route + "?" + name, schema, isText ? TextNode.valueOf(text) : Api.parse(text));
    seen.add(route + "?" + name);
  }

  private void requestBody(String route, JsonNode body) {
    JsonNode content = TODAY.operations.get(route).at("/requestBody/content");
    assertThat(body.isMissingNode()).as("%s has no body", route).isEqualTo(content.isMissingNode());
    content.forEach(media -> accept(route, media.get("schema"), body));
  }

  /** What the server took must be valid, or the description forbids too much. */
  private void accept(String what, JsonNode schema, JsonNode sent) {
    assertThat(StrictSchemas.faults(schema, sent)).as("%s took %s", what, sent).isEmpty();
    tick(schema, sent);
  }

  private static void refusal(String what, JsonNode error, String description) {
    assertThat(Contract.quotedIn(description))
        .as("the codes described for %s", what)
        .contains(error.get("code").asText());
  }

  private void tick(JsonNode schema, JsonNode value) {
    for (String keyword : List.of("oneOf", "anyOf")) {
      schema
          .path(keyword)
          .valueStream()
          .filter(choice -> !choice.has(Contract.FUTURE))
          .filter(choice -> StrictSchemas.faults(choice, value).isEmpty())
          .forEach(choice -> tick(choice, value));
    }
    for (Map.Entry<String, JsonNode> field : schema.path("properties").properties()) {
      if (value.has(field.getKey())) {
        seen.add(field.getValue().get(Inliner.ORIGIN).asText());
        tick(field.getValue(), value.get(field.getKey()));
      }
    }
    schema.optional("items").ifPresent(items -> value.forEach(item -> tick(items, item)));
  }

  private static Stream<JsonNode> queryOf(JsonNode operation) {
    return operation
        .path("parameters")
        .valueStream()
        .filter(parameter -> parameter.get("in").asText().equals("query"));
  }

  private static List<String> fieldsOf(JsonNode node) {
    if (node.has(Contract.FUTURE)) {
      return List.of();
    }
    return Stream.concat(
            node.optional(Inliner.ORIGIN).map(JsonNode::asText).stream(),
            node.valueStream().flatMap(child -> fieldsOf(child).stream()))
        .toList();
  }
}
