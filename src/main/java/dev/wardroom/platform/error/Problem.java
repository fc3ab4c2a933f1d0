package dev.wardroom.platform.error;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.ShipType;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * A refusal on its way to a client, as an error frame or a problem document. It is an exception so
 * that it rolls back the transaction it arises in, and has no stack trace because it is no fault.
 */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final String RETRY_AFTER = "retryAfterMs";

  private final Named code;
  private final Map<String, Object> details;

  public Problem(ErrorCode code, String message) {
    this(code, message, Map.of());
  }

  private Problem(Named code, String message, Map<String, Object> details) {
    super(message, null, false, false);
    this.code = code;
    this.details = details;
  }

  public static Problem of(Refusal refusal) {
    ShipType ship = refusal.ship();
    return new Problem(
        refusal.code(), refusal.message(), ship == null ? Map.of() : Map.of("ship", ship));
  }

  public static Problem of(Refusal.Code code, String message) {
    return new Problem(code, message, Map.of());
  }

  /** A fault in one field. The message is the field's name followed by {@code fault}. */
  public static Problem inField(ErrorCode code, String field, String fault) {
    return new Problem(code, '"' + field + "\" " + fault + ".", Map.of("field", field));
  }

  public static Problem retryAfter(ErrorCode code, String message, Duration wait) {
    return new Problem(code, message, Map.of(RETRY_AFTER, Math.max(1, wait.toMillis())));
  }

  public static Problem malformedJson(JsonProcessingException cause) {
    String fault = cause.getOriginalMessage().split("\n| \\(|: was |: expected ", 2)[0];
    return new Problem(ErrorCode.MALFORMED_JSON, "That is not valid JSON: " + fault + ".");
  }

  /** The constant that a field names, or a refusal that lists the choices. */
  public static <E extends Enum<E> & Named> E choice(Class<E> type, String field, String id) {
    return Named.find(type, id)
        .orElseThrow(
            () ->
                inField(
                    ErrorCode.BAD_VALUE,
                    field,
                    "must be one of " + Named.choices(type) + ", not " + Refusal.quote(id)));
  }

  public boolean is(ErrorCode other) {
    return code == other;
  }

  /** Whether the same request may well succeed in a moment. */
  public boolean isTransient() {
    return is(ErrorCode.TRY_AGAIN) || is(ErrorCode.OUTCOME_UNKNOWN);
  }

  /** Whether the server failed, where other problems are with what was asked. */
  public boolean isServersFault() {
    return isTransient() || is(ErrorCode.INTERNAL_ERROR);
  }

  public String code() {
    return code.id();
  }

  public int status() {
    return code instanceof ErrorCode known ? known.status() : 409;
  }

  public String message() {
    return requireNonNull(getMessage());
  }

  /** Further fields of the error. */
  public Map<String, Object> details() {
    return details;
  }

  public Optional<Duration> retryAfter() {
    return Optional.ofNullable((Long) details.get(RETRY_AFTER)).map(Duration::ofMillis);
  }
}
