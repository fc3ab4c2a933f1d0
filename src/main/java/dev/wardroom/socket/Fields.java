package dev.wardroom.socket;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A JSON object from a client. Each reader returns a value of the right type, or throws the
 * refusal.
 */
final class Fields {
  private final JsonNode object;
  private final String prefix;

  private Fields(JsonNode object, String prefix) {
    this.object = object;
    this.prefix = prefix;
  }

  static Fields parse(String text) {
    try {
      JsonNode tree = Json.mapper().readTree(text);
      if (!tree.isObject()) {
        throw new Problem(ErrorCode.MALFORMED_JSON, "A message must be one JSON object.");
      }
      return new Fields(tree, "");
    } catch (JsonProcessingException e) {
      throw Problem.malformedJson(e);
    }
  }

  /** The command's id, to be sent back as it came. */
  Optional<JsonNode> id() {
    return optional("id", node -> node.isTextual() || node.isNumber(), "a string or a number");
  }

  /** The game that the command names, if that could be one. It is then safe to log. */
  Optional<String> gameId() {
    return Optional.ofNullable(object.path("game").textValue()).filter(Ids::wellFormed);
  }

  String text(String name) {
    return optionalText(name).orElseThrow(() -> missing(name));
  }

  Optional<String> optionalText(String name) {
    return optional(name, JsonNode::isTextual, "a string").map(JsonNode::textValue);
  }

  int integer(String name) {
    return optionalInteger(name, Integer.MIN_VALUE, Integer.MAX_VALUE)
        .orElseThrow(() -> missing(name));
  }

  boolean flag(String name) {
    return optional(name, JsonNode::isBoolean, "true or false")
        .map(JsonNode::booleanValue)
        .orElse(false);
  }

  <E extends Enum<E> & Named> E choice(String name, Class<E> type) {
    return optionalChoice(name, type).orElseThrow(() -> missing(name));
  }

  <E extends Enum<E> & Named> Optional<E> optionalChoice(String name, Class<E> type) {
    return optionalText(name).map(id -> Problem.choice(type, prefix + name, id));
  }

  List<String> texts(String name) {
    List<String> texts = new ArrayList<>();
    array(name, JsonNode::isTextual, "an array of strings")
        .forEach(text -> texts.add(text.textValue()));
    return texts;
  }

  List<Fields> objects(String name) {
    JsonNode array = array(name, JsonNode::isObject, "an array of objects");
    return IntStream.range(0, array.size())
        .mapToObj(index -> new Fields(array.get(index), prefix + name + "[" + index + "]."))
        .toList();
  }

  Terms terms() {
    // Ignored like any unknown field, it would start a game on terms that nobody asked for.
    if (object.has("terms")) {
      throw Problem.inField(
          ErrorCode.BAD_VALUE,
          prefix + "terms",
          "is no field: put ruleset, rated and turnSeconds beside type");
    }
    return new Terms(
        optionalChoice("ruleset", Ruleset.class).orElse(Ruleset.CLASSIC),
        flag("rated"),
        optionalInteger("turnSeconds", Terms.MIN_TURN_SECONDS, Terms.MAX_TURN_SECONDS)
            .orElse(null));
  }

  private Optional<Integer> optionalInteger(String name, int least, int most) {
    return optional(name, JsonNode::canConvertToExactIntegral, "a whole number")
        .map(
            node -> {
              if (!node.canConvertToInt() || node.intValue() < least || node.intValue() > most) {
                throw Problem.inField(
                    ErrorCode.BAD_VALUE, prefix + name, "must be from " + least + " to " + most);
              }
              return node.intValue();
            });
  }

  private JsonNode array(String name, Predicate<JsonNode> element, String expected) {
    return optional(name, node -> isArrayOf(node, element), expected)
        .orElseThrow(() -> missing(name));
  }

  /** Without a stream, which would cost a shot more than its parsing. */
  private static boolean isArrayOf(JsonNode node, Predicate<JsonNode> element) {
    boolean all = node.isArray();
    for (int index = 0; all && index < node.size(); index++) {
      all = element.test(node.get(index));
    }
    return all;
  }

  private Optional<JsonNode> optional(String name, Predicate<JsonNode> rightType, String expected) {
    JsonNode node = object.get(name);
    if (node == null || node.isNull()) {
      return Optional.empty();
    }
    if (!rightType.test(node)) {
      throw Problem.inField(ErrorCode.WRONG_TYPE, prefix + name, "must be " + expected);
    }
    return Optional.of(node);
  }

  private Problem missing(String name) {
    return Problem.inField(ErrorCode.MISSING_FIELD, prefix + name, "is missing");
  }
}
