package dev.wardroom.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.wardroom.testing.Api;
import io.restassured.response.Response;
import java.nio.charset.StandardCharsets;

/** An HTTP answer, read as its media type says. */
public record Answer(Response response) {
  public int status() {
    return response.statusCode();
  }

  /** Without parameters. Empty if there is none. */
  public String mediaType() {
    return response.contentType().replaceFirst(";.*", "");
  }

  public JsonNode body() {
    String text = new String(response.asByteArray(), StandardCharsets.UTF_8);
    return switch (mediaType()) {
      case "application/json", "application/problem+json" -> Api.parse(text);
      case "application/jsonl" ->
          JsonNodeFactory.instance.arrayNode().addAll(text.lines().map(Api::parse).toList());
      default -> text.isEmpty() ? MissingNode.getInstance() : TextNode.valueOf(text);
    };
  }

  /** The part of an operation that describes this answer. It is missing if none does. */
  JsonNode describedBy(JsonNode operation) {
    JsonNode own = operation.at("/responses/" + status());
    return own.isMissingNode() && status() >= 400 ? operation.at("/responses/default") : own;
  }
}
