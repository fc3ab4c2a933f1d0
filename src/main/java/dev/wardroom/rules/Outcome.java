package dev.wardroom.rules;

import java.util.function.Function;

/** The result of something that the rules may refuse: either a value or a {@link Refusal}. */
public sealed interface Outcome<T> {
  record Accepted<T>(T value) implements Outcome<T> {}

  record Refused<T>(Refusal refusal) implements Outcome<T> {}

  static <T> Outcome<T> of(T value) {
    return new Accepted<>(value);
  }

  static <T> Outcome<T> refused(Refusal.Code code, String message) {
    return new Refused<>(new Refusal(code, message, null));
  }

  /**
   * Applies the function to an accepted value, and passes a refusal on, as {@code flatMap} does.
   */
  /** See {@link Explanation#of} for the template. */
  static <T> Outcome<T> refused(
      Refusal.Code code, String reason, String template, Object... values) {
    return new Refused<>(Refusal.of(code, reason, template, values));
  }

  default <U> Outcome<U> then(Function<T, Outcome<U>> next) {
    return this instanceof Accepted<T> accepted
        ? next.apply(accepted.value())
        : new Refused<>(((Refused<T>) this).refusal());
  }

  default T orThrow(Function<Refusal, ? extends RuntimeException> failure) {
    if (this instanceof Accepted<T> accepted) {
      return accepted.value();
    }
    throw failure.apply(((Refused<T>) this).refusal());
  }

  /** For input that is known to be legal. */
  default T orThrow() {
    return orThrow(refusal -> new IllegalArgumentException(refusal.message()));
  }
}
