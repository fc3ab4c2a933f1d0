package dev.wardroom.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/**
 * Copies parts of a description with every {@code $ref} replaced and every {@code allOf} merged, so
 * that an object's fields are all in one place.
 */
record Inliner(JsonNode document) {
  /** The keyword under which each field's schema says where the document defines it. */
  static final String ORIGIN = "$comment";

  JsonNode inline(JsonNode node, String pointer) {
    if (node.isArray()) {
      ArrayNode copy = JsonNodeFactory.instance.arrayNode();
      node.forEach(item -> copy.add(inline(item, pointer + "/" + copy.size())));
      return copy;
    }
    if (!node.isObject()) {
      return node;
    }
    ObjectNode copy = JsonNodeFactory.instance.objectNode();
    if (node.has("$ref")) {
      String target = node.get("$ref").asText().substring(1);
      copy.setAll((ObjectNode) inline(document.requiredAt(target), target));
    }
    for (Map.Entry<String, JsonNode> entry : node.properties()) {
      copy.set(entry.getKey(), inline(entry.getValue(), pointer + "/" + entry.getKey()));
    }
    for (Map.Entry<String, JsonNode> field : node.path("properties").properties()) {
      copy.withObject("/properties/" + field.getKey()).put(ORIGIN, pointer + "." + field.getKey());
    }
    copy.path("allOf").forEach(part -> merge(part, copy));
    return copy.remove(List.of("$ref", "allOf"));
  }

  private static void merge(JsonNode part, ObjectNode whole) {
    for (Map.Entry<String, JsonNode> keyword : part.properties()) {
      JsonNode value = keyword.getValue();
      switch (keyword.getKey()) {
        case "required" -> whole.withArrayProperty("required").addAll((ArrayNode) value);
        case "properties" ->
            value.forEachEntry(
                (name, field) -> putOnce(whole.withObjectProperty("properties"), name, field));
        case "description" -> {}
        default -> putOnce(whole, keyword.getKey(), value);
      }
    }
  }

  private static void putOnce(ObjectNode object, String name, JsonNode value) {
    JsonNode earlier = object.replace(name, value);
    if (earlier != null && !earlier.equals(value)) {
      throw new IllegalArgumentException("the parts of an allOf disagree on " + name);
    }
  }
}
