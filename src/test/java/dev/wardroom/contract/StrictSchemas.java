package dev.wardroom.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Validates against an inlined schema with its room for growth taken away: a field, a value or a
 * kind of event that it does not name is a fault. Thread-safe.
 */
final class StrictSchemas {
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static final Map<JsonNode, Schema> COMPILED =
      Collections.synchronizedMap(new IdentityHashMap<>());

  private StrictSchemas() {}

  static List<String> faults(JsonNode schema, JsonNode value) {
    return COMPILED.computeIfAbsent(schema, StrictSchemas::compile).validate(value).stream()
        .map(Object::toString)
        .toList();
  }

  private static Schema compile(JsonNode open) {
    JsonNode closed = open.deepCopy();
    close(closed);
    Schema schema = REGISTRY.getSchema(closed);
    schema.initializeValidators();
    return schema;
  }

  private static void close(JsonNode node) {
    ObjectNode schema = (ObjectNode) node;
    if (schema.has(Contract.KNOWN_VALUES)) {
      schema.set("enum", schema.remove(Contract.KNOWN_VALUES));
    }
    schema.remove(Reasons.KEYWORD); // Conformance checks those.
    if (schema.has("properties")) {
      schema.put("additionalProperties", false);
      schema.get("properties").forEach(StrictSchemas::close);
    }
    schema.optional("items").ifPresent(StrictSchemas::close);
    for (String keyword : List.of("oneOf", "anyOf")) {
      if (schema.has(keyword)) {
        schema
            .withArrayProperty(keyword)
            .removeIf(choice -> choice.has(Contract.FUTURE))
            .forEach(StrictSchemas::close);
      }
    }
  }
}
