package dev.wardroom.socket;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.JsonType;
import dev.wardroom.platform.error.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A client's message, parsed as JSON but not yet read as a command. Each method throws a {@code
 * Problem} if its field is wrong.
 */
record Message(JsonNode json) {
  static Message parse(String text) {
    try {
      JsonNode tree = Json.mapper().readTree(text);
      if (!tree.isObject()) {
        throw new Problem(
            ErrorCode.MALFORMED_JSON,
            "message-not-an-object",
            "A message must be one JSON object.");
      }
      return new Message(tree);
    } catch (JsonProcessingException e) {
      throw Problem.malformedJson(e);
    }
  }

  /** Returns the client's request id, which is echoed unchanged in the reply. */
  Optional<JsonNode> id() {
    return Optional.ofNullable(
        CommandReader.field(
            json,
            "",
            "id",
            node -> node.isTextual() || node.isNumber(),
            JsonType.STRING_OR_NUMBER));
  }

  String type() {
    return CommandReader.required(
            CommandReader.field(json, "", "type", JsonNode::isTextual, JsonType.STRING), "", "type")
        .textValue();
  }

  /**
   * The game that the message names, for the log. Null unless it is shaped like an id, and so safe
   * to log.
   */
  @Nullable String gameId() {
    String id = json.path("game").textValue();
    return id != null && Ids.wellFormed(id) ? id : null;
  }
}
