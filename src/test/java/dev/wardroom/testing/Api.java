package dev.wardroom.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.contract.Conformance;
import dev.wardroom.platform.Json;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One node's HTTP routes and socket.
 *
 * @param checked whether all that the node sends is held to the API's descriptions
 */
public record Api(int port, boolean checked) {
  private static final AtomicInteger NAMES = new AtomicInteger();

  /** For whatever answers on a port, which may be a proxy with errors of its own. */
  public Api(int port) {
    this(port, false);
  }

  public static String freshName() {
    return "sailor" + NAMES.incrementAndGet();
  }

  public RequestSpecification request() {
    RequestSpecification request =
        RestAssured.given().baseUri("http://127.0.0.1").port(port).basePath("/api/v1");
    return checked ? request.filter(Conformance::checkAnswer) : request;
  }

  public RequestSpecification as(User user) {
    return user == null ? request() : request().header("Authorization", "Bearer " + user.token());
  }

  /** With a JSON body, whose fields are given as name, value, name, value. */
  public RequestSpecification as(User user, Object... fields) {
    return as(user)
        .contentType(ContentType.JSON)
        .body(Json.write(object(fields)).getBytes(StandardCharsets.UTF_8));
  }

  public static Map<Object, Object> object(Object... fields) {
    Map<Object, Object> object = new LinkedHashMap<>();
    for (int index = 0; index < fields.length; index += 2) {
      object.put(fields[index], fields[index + 1]);
    }
    return object;
  }

  /** A new bot account, with a token. */
  public User bot(User owner) {
    JsonNode bot = json(as(owner, "name", freshName()).post("/me/bots"), 201);
    JsonNode token =
        json(
            as(owner, "label", "tests").post("/me/bots/{name}/tokens", bot.get("name").asText()),
            201);
    return new User(bot.get("id").asText(), bot.get("name").asText(), token.get("token").asText());
  }

  public User guest() {
    return User.of(json(request().post("/guests"), 201));
  }

  public User account() {
    return User.of(json(credentials(request(), freshName(), User.PASSWORD).post("/accounts"), 201));
  }

  public JsonNode get(String path, Object... parameters) {
    return json(request().get(path, parameters), 200);
  }

  /** An open socket that has been sent {@code synced}. */
  public TestSocket connect(User user) {
    return TestSocket.open(this, user, Map.of("Authorization", "Bearer " + user.token())).synced();
  }

  public static RequestSpecification credentials(
      RequestSpecification request, String name, String password) {
    return request
        .contentType(ContentType.JSON)
        .body(
            Json.write(Map.of("name", name, "password", password))
                .getBytes(StandardCharsets.UTF_8));
  }

  public static JsonNode json(Response response, int status) {
    assertThat(response.statusCode()).as(response::asString).isEqualTo(status);
    return parse(new String(response.asByteArray(), StandardCharsets.UTF_8));
  }

  /** Checks that the response is this problem, and returns its detail. */
  public static String problem(Response response, int status, String code) {
    JsonNode body = json(response, status);
    assertThat(response.contentType()).startsWith("application/problem+json");
    assertThat(body.path("code").asText()).as(body::toString).isEqualTo(code);
    assertThat(body.path("status").asInt()).isEqualTo(status);
    return body.get("detail").asText();
  }

  public static JsonNode parse(String json) {
    try {
      return Json.mapper().readTree(json);
    } catch (JsonProcessingException e) {
      throw new AssertionError("not JSON: " + json, e);
    }
  }
}
