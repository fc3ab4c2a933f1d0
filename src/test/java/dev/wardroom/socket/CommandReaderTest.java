package dev.wardroom.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Hint;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandReaderTest {
  record Part(String name) {}

  record Sample(
      String text,
      @Nullable Integer number,
      @JsonProperty("private") boolean flag,
      @Nullable Hint hint,
      @Nullable List<Part> parts) {}

  record Unsupported(double share) {}

  private static Sample read(String json) {
    return new CommandReader<>(Sample.class).read(Message.parse(json));
  }

  @Test
  void readsEveryKindOfComponent() {
    assertThat(
            read(
                """
        {"text":"a","number":2.0,"private":true,"hint":"peek","parts":[{"name":"b"}],"other":1}"""))
        .isEqualTo(new Sample("a", 2, true, Hint.PEEK, List.of(new Part("b"))));
  }

  @Test
  void optionalComponentsMayBeAbsentOrNull() {
    assertThat(read("{\"text\":\"a\",\"hint\":null}"))
        .isEqualTo(new Sample("a", null, false, null, null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {}                                       | missing-field | text
      {"text":1}                               | wrong-type    | text
      {"text":"a","number":1.5}                | wrong-type    | number
      {"text":"a","number":99999999999}        | bad-value     | number
      {"text":"a","private":"yes"}             | wrong-type    | private
      {"text":"a","hint":"all"}                | bad-value     | hint
      {"text":"a","parts":["b"]}               | wrong-type    | parts
      {"text":"a","parts":[{"name":"b"},{}]}   | missing-field | parts[1].name
      """)
  void aRefusalNamesTheField(String json, String code, String field) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOfSatisfying(
            Problem.class,
            refusal -> {
              assertThat(refusal.code()).isEqualTo(code);
              assertThat(refusal.details()).containsEntry("field", field);
            });
  }

  @Test
  void anUnsupportedComponentFailsBeforeAnyMessageIsRead() {
    assertThatThrownBy(() -> new CommandReader<>(Unsupported.class))
        .hasMessageContaining("double share");
  }
}
