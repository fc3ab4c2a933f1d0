package dev.wardroom.contract;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.web.ApiDescription;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a pair of descriptions promises, by route, command and frame. All schemas are inlined. */
final class Contract {
  static final String KNOWN_VALUES = "x-extensible-enum";

  /** Marks the alternative that stands for whatever later releases add. */
  static final String FUTURE = "x-future";

  static final Contract TODAY =
      new Contract(ApiDescription.OPENAPI.read(), ApiDescription.ASYNCAPI.read());

  private static final Pattern QUOTED = Pattern.compile("`([a-z-]+)`");

  /** A command's schema, that of its {@code ok}, and the text that names its refusals. */
  record Command(JsonNode payload, JsonNode ok, String description) {}

  final JsonNode openApi;
  final JsonNode asyncApi;

  /** By method and path, such as {@code GET /api/v1/me}. */
  final Map<String, JsonNode> operations = new LinkedHashMap<>();

  final Map<String, Command> commands = new LinkedHashMap<>();

  /** The messages that the server sends, {@code error} among them, but not the {@code ok}s. */
  final Map<String, JsonNode> frames = new LinkedHashMap<>();

  private final Map<String, Pattern> routes = new LinkedHashMap<>();

  Contract(JsonNode openApi, JsonNode asyncApi) {
    this.openApi = openApi;
    this.asyncApi = asyncApi;
    openApi.get("paths").forEachEntry(this::addPath);
    asyncApi.get("operations").forEach(this::addSocketOperation);
  }

  /** The route that serves a request. A fixed segment goes before a parameter. */
  Optional<String> routeOf(String method, String path) {
    return routes.entrySet().stream()
        .filter(route -> route.getValue().matcher(method + " " + path).matches())
        .map(Map.Entry::getKey)
        .min(Comparator.comparingLong(route -> route.chars().filter(each -> each == '{').count()));
  }

  JsonNode channel() {
    return asyncApi.requiredAt("/channels/socket");
  }

  /** The words that a description quotes, which is how it names error codes. */
  static List<String> quotedIn(String description) {
    return QUOTED.matcher(description).results().map(word -> word.group(1)).toList();
  }

  static List<String> texts(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }

  private void addPath(String path, JsonNode methods) {
    methods.forEachEntry(
        (method, operation) -> {
          String route = method.toUpperCase(Locale.ROOT) + " " + path;
          operations.put(route, new Inliner(openApi).inline(operation, route));
          routes.put(
              route, Pattern.compile(route.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+")));
        });
  }

  private void addSocketOperation(JsonNode operation) {
    List<JsonNode> messages = messagesOf(operation);
    if (operation.get("action").asText().equals("send")) {
      messages.forEach(message -> frames.put(typeOf(message), message));
      return;
    }
    for (JsonNode answer : messagesOf(operation.required("reply"))) {
      if (typeOf(answer).equals("ok")) {
        commands.put(
            typeOf(messages.get(0)),
            new Command(
                messages.get(0).get("payload"),
                answer.get("payload"),
                operation.path("description").asText()));
      } else {
        frames.put(typeOf(answer), answer);
      }
    }
  }

  private List<JsonNode> messagesOf(JsonNode owner) {
    return new Inliner(asyncApi).inline(owner.required("messages"), "").valueStream().toList();
  }

  private static String typeOf(JsonNode message) {
    return message.requiredAt("/payload/properties/type/const").asText();
  }
}
