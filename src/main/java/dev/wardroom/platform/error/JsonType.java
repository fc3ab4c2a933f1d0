package dev.wardroom.platform.error;

import dev.wardroom.rules.Explanation.Term;
import dev.wardroom.rules.Named;

/** What a field of a request or a command must hold. */
public enum JsonType implements Named {
  STRING("a string"),
  BOOLEAN("true or false"),
  INTEGER("a whole number"),
  STRING_OR_NUMBER("a string or a number"),
  STRING_ARRAY("an array of strings"),
  OBJECT_ARRAY("an array of objects");

  private final String english;

  JsonType(String english) {
    this.english = english;
  }

  /** The refusal for a field that holds something else. */
  public Problem expectedIn(String field) {
    return new Problem(
        ErrorCode.WRONG_TYPE,
        "expected-type",
        "\"{field}\" must be {expected}.",
        field,
        new Term(id(), english));
  }
}
