package dev.wardroom.contract;

import static dev.wardroom.contract.Contract.TODAY;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.filter.FilterContext;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Holds what a server sends to today's descriptions, strictly. Every test's traffic passes here.
 */
public final class Conformance {
  private Conformance() {}

  /** The types of all the commands in {@code asyncapi.yaml}. */
  public static Set<String> describedCommands() {
    return TODAY.commands.keySet();
  }

  /** A filter for REST Assured. It lets requests for which there is no route pass. */
  public static Response checkAnswer(
      FilterableRequestSpecification request,
      FilterableResponseSpecification expected,
      FilterContext context) {
    Response response = context.next(request, expected);
    String path = request.getURI().replaceFirst("^http://[^/]+", "").replaceFirst("\\?.*", "");
    TODAY
        .routeOf(request.getMethod(), path)
        .ifPresent(
            route ->
                assertThat(faultsIn(new Answer(response), TODAY.operations.get(route)))
                    .as("where the answer to %s departs from openapi.yaml", route)
                    .isEmpty());
    return response;
  }

  /**
   * Where a frame departs from its description.
   *
   * @param answered the type of the command that it answers, or null if that is not known
   */
  public static List<String> faultsIn(JsonNode frame, String answered) {
    String type = frame.path("type").asText();
    List<String> inShape =
        schemasFor(type, answered)
            .map(schema -> StrictSchemas.faults(schema, frame))
            .min(Comparator.comparingInt(List::size))
            .orElse(List.of("no such frame is described"));
    List<String> inReason = type.equals("error") ? Reasons.faultsIn(frame) : List.of();
    return Stream.concat(inShape.stream(), inReason.stream())
        .map(fault -> "departs from asyncapi.yaml: " + fault + ", in " + frame)
        .toList();
  }

  private static Stream<JsonNode> schemasFor(String type, String answered) {
    if (!type.equals("ok")) {
      return Stream.ofNullable(TODAY.frames.get(type)).map(message -> message.get("payload"));
    }
    return (answered == null
            ? TODAY.commands.values().stream()
            : Stream.ofNullable(TODAY.commands.get(answered)))
        .map(Contract.Command::ok);
  }

  static List<String> faultsIn(Answer answer, JsonNode operation) {
    JsonNode described = answer.describedBy(operation);
    if (described.isMissingNode()) {
      return List.of("status " + answer.status() + " is not described");
    }
    List<String> faults = new ArrayList<>();
    for (Map.Entry<String, JsonNode> header : described.path("headers").properties()) {
      if (header.getValue().path("required").asBoolean()
          && answer.response().header(header.getKey()) == null) {
        faults.add("the header " + header.getKey() + " is missing");
      }
    }
    JsonNode body = answer.body();
    JsonNode schema = described.path("content").path(answer.mediaType()).path("schema");
    if (!schema.isMissingNode()) {
      faults.addAll(StrictSchemas.faults(schema, body));
    } else if (described.has("content") || !body.isMissingNode()) {
      faults.add("status " + answer.status() + " is not described as '" + answer.mediaType() + "'");
    }
    if (body.has("reason") && answer.status() >= 400) {
      faults.addAll(Reasons.faultsIn(body));
    }
    return faults;
  }
}
