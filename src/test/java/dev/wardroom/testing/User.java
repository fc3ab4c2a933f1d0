package dev.wardroom.testing;

import com.fasterxml.jackson.databind.JsonNode;

/** A player whom a test has logged in. */
public record User(String id, String name, String token) {
  public static final String PASSWORD = "correct horse battery";

  public static User of(JsonNode grant) {
    return new User(
        grant.at("/player/id").asText(),
        grant.at("/player/name").asText(),
        grant.get("token").asText());
  }
}
