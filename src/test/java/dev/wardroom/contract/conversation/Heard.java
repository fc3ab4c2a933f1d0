package dev.wardroom.contract.conversation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.UnaryOperator;

/**
 * What the server sent in one step. A scene says here which fields, at any depth, a replay cannot
 * expect to be the same.
 */
public final class Heard {
  private final ObjectNode step;
  private final JsonNode json;

  Heard(ObjectNode step, JsonNode json) {
    this.step = step;
    this.json = json;
  }

  /** The frame or the body, as it came. */
  public JsonNode json() {
    return json;
  }

  public String text(String pointer) {
    return json.requiredAt(pointer).asText();
  }

  /** Only their types count, and in a list only those of one item. */
  public Heard shapeOf(String... fields) {
    return change(Heard::shape, fields);
  }

  /** They must be there, with any value. */
  public Heard anything(String... fields) {
    return change(value -> Placeholder.ANYTHING.node(), fields);
  }

  /** They are there only by chance. */
  public Heard without(String field) {
    step.get("expect").findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
    return this;
  }

  /** A list to which later releases may add. */
  public Heard growing(String field) {
    return change(list -> ((ArrayNode) list).add(Placeholder.MORE.node()), field);
  }

  /** A list that is shared with other tests, in which only the items that mention an id count. */
  public Heard only(String field, String id) {
    return change(list -> ((ArrayNode) list).removeIf(item -> !mentions(item, id)), field)
        .growing(field);
  }

  /** This value was drawn at random, and the rest of the conversation depends on it. */
  public Heard drawn(String pointer) {
    step.put("chance", pointer);
    return this;
  }

  public static boolean mentions(JsonNode json, String id) {
    return json.toString().contains('"' + id + '"');
  }

  static JsonNode shape(JsonNode value) {
    if (value.isObject()) {
      ObjectNode shape = JsonNodeFactory.instance.objectNode();
      value.forEachEntry((name, field) -> shape.set(name, shape(field)));
      return shape;
    }
    if (value.isArray()) {
      ArrayNode shape = JsonNodeFactory.instance.arrayNode();
      value.optional(0).map(Heard::shape).ifPresent(shape::add);
      return shape.add(Placeholder.MORE.node());
    }
    if (value.isNull() || Placeholder.isOne(value)) {
      return value;
    }
    if (value.isNumber()) {
      return (value.isIntegralNumber() ? Placeholder.INTEGER : Placeholder.NUMBER).node();
    }
    return (value.isBoolean() ? Placeholder.BOOLEAN : Placeholder.STRING).node();
  }

  private Heard change(UnaryOperator<JsonNode> change, String... fields) {
    for (String field : fields) {
      for (JsonNode parent : step.get("expect").findParents(field)) {
        ((ObjectNode) parent).set(field, change.apply(parent.get(field)));
      }
    }
    return this;
  }
}
