package dev.wardroom.account.sso;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.jwt.consumer.JwtConsumer;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;
import org.jose4j.jwt.consumer.JwtContext;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a JSON Web Token. Reading one verifies nothing: {@link SignedTokens} does that.
 *
 * @param type the {@code typ} of its header
 */
record Jwt(@Nullable Object type, Map<String, Object> claims) {
  private static final JwtConsumer READER =
      new JwtConsumerBuilder().setSkipAllValidators().setSkipSignatureVerification().build();

  /** Returns empty for anything but a signed JWT, such as an opaque token. */
  static Optional<Jwt> read(@Nullable String text) {
    if (text == null) {
      return Optional.empty();
    }
    try {
      JwtContext token = READER.process(text);
      return Optional.of(
          new Jwt(
              token.getJoseObjects().get(0).getObjectHeader("typ"),
              token.getJwtClaims().getClaimsMap()));
    } catch (InvalidJwtException e) {
      return Optional.empty();
    }
  }

  /** Returns the claim if it is a string. */
  @Nullable String text(String claim) {
    return claims.get(claim) instanceof String text ? text : null;
  }

  Jwt withOnly(String... names) {
    Map<String, Object> kept = new HashMap<>(claims);
    kept.keySet().retainAll(List.of(names));
    return new Jwt(type, kept);
  }

  boolean has(String claim) {
    return claims.get(claim) != null;
  }

  @Override
  public String toString() {
    return "Jwt";
  }
}
