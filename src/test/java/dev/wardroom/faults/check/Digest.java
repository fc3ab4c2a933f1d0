package dev.wardroom.faults.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Json;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Views;
import dev.wardroom.testing.Api;
import java.util.Map;

/** An event in 64 bits. Every value counts, and the order of an object's fields does not. */
final class Digest {
  private Digest() {}

  /** The event as every client is shown it. */
  static JsonNode shown(Game game, Event event) {
    return Api.parse(Json.write(Views.event(game, event)));
  }

  static long of(JsonNode json) {
    long digest = json.isObject() ? 1 : 2;
    if (json.isObject()) {
      for (Map.Entry<String, JsonNode> field : json.properties()) {
        digest += mix(of(field.getKey()), of(field.getValue()));
      }
    } else if (json.isArray()) {
      for (JsonNode item : json) {
        digest = mix(digest, of(item));
      }
    } else {
      digest = mix(json.isTextual() ? 3 : 4, of(json.asText()));
    }
    return digest;
  }

  private static long of(String text) {
    long digest = text.length();
    for (int index = 0; index < text.length(); index++) {
      digest = mix(digest, text.charAt(index));
    }
    return digest;
  }

  /** Large odd multipliers and shifts spread each bit of the input over the whole result. */
  private static long mix(long digest, long value) {
    long mixed = (digest * 0x9E3779B97F4A7C15L + value) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 31)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 29);
  }
}
