package dev.wardroom.contract;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The refusals' reasons and parameters, as the schema {@code RefusalReason} describes them. */
final class Reasons {
  static final String KEYWORD = "x-reasons";

  /** Each reason's parameters with their types, by {@code code/reason}. */
  static final Map<String, JsonNode> TODAY =
      in(Contract.TODAY.openApi.requiredAt("/components/schemas/RefusalReason"));

  private Reasons() {}

  /** Where an error frame or a problem document departs from its reason's description. */
  static List<String> faultsIn(JsonNode error) {
    String reason = error.path("code").asText() + "/" + error.path("reason").asText();
    JsonNode types = TODAY.get(reason);
    if (types == null) {
      return List.of("the reason " + reason + " is not described");
    }
    JsonNode params = error.path("params");
    Set<String> names = namesIn(types);
    names.addAll(namesIn(params));
    return names.stream()
        .filter(name -> !fits(params.path(name), types.path(name)))
        .map(name -> "the parameter " + name + " of " + reason + " is not as described")
        .toList();
  }

  /** Each reason, parameter and id that a schema names, and that a later release must keep. */
  static List<String> promisedBy(JsonNode schema) {
    List<String> promised = new ArrayList<>();
    in(schema)
        .forEach(
            (reason, types) -> {
              promised.add(reason);
              types.forEachEntry(
                  (name, type) ->
                      (type.isArray() ? Contract.texts(type) : List.of(type.asText()))
                          .forEach(each -> promised.add(reason + "/" + name + "/" + each)));
            });
    return promised;
  }

  static Set<String> namesIn(JsonNode params) {
    Set<String> names = new TreeSet<>();
    params.fieldNames().forEachRemaining(names::add);
    return names;
  }

  private static Map<String, JsonNode> in(JsonNode schema) {
    Map<String, JsonNode> reasons = new TreeMap<>();
    for (Map.Entry<String, JsonNode> code : schema.path(KEYWORD).properties()) {
      code.getValue()
          .forEachEntry(
              (reason, entry) -> reasons.put(code.getKey() + "/" + reason, entry.path("params")));
    }
    return reasons;
  }

  private static boolean fits(JsonNode value, JsonNode type) {
    return switch (type.asText()) {
      case "integer" -> value.isIntegralNumber();
      case "string" -> value.isTextual();
      case "strings" -> value.isArray() && value.valueStream().allMatch(JsonNode::isTextual);
      default -> type.valueStream().anyMatch(value::equals);
    };
  }
}
