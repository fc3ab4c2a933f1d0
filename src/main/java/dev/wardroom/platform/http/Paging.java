package dev.wardroom.platform.http;

import jakarta.validation.constraints.Pattern;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which page of a list a request asks for. */
public final class Paging {
  public static final int MAX_LIMIT = 100;

  // This is a string, because JAX-RS answers 404 to a number that it cannot parse.
  @QueryParam("limit")
  @DefaultValue("50")
  @Pattern(
      regexp = "[1-9][0-9]?|" + MAX_LIMIT,
      message = "must be a whole number from 1 to " + MAX_LIMIT)
  String limit = "";

  @QueryParam("after")
  @Nullable String after;

  public int size() {
    return Integer.parseInt(limit);
  }

  public Optional<Cursor> start() {
    return Optional.ofNullable(after).filter(text -> !text.isEmpty()).map(Cursor::decode);
  }
}
