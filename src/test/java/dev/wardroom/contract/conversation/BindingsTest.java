package dev.wardroom.contract.conversation;

import static dev.wardroom.testing.Api.parse;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsTest {
  private final Bindings bindings = new Bindings(() -> 77);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"a":1}                      | {"a":1,"new":2}  | true
          {"a":1}                      | {"a":"1"}        | false
          {"a":null}                   | {}               | false
          {"a":"{{anything}}"}         | {"a":null}       | true
          {"a":"{{anything}}"}         | {}               | false
          ["{{string}}"]               | [null]           | false
          ["{{integer}}"]              | [1.5]            | false
          ["{{time}}"]                 | [1798171200000]  | true
          ["{{time}}"]                 | [1798171200]     | false
          [1,2]                        | [1,2,3]          | false
          [1,3,"{{more}}"]             | [0,1,2,3,4]      | true
          [3,1,"{{more}}"]             | [0,1,2,3,4]      | false
          [1,1,"{{more}}"]             | [1]              | false
          ["{{game1}}","{{game1}}"]    | ["a","a"]        | true
          ["{{game1}}","{{game1}}"]    | ["a","b"]        | false
          ["{{game1}}","{{game2}}"]    | ["a","a"]        | false
          ["{{game1}}"]                | [7]              | false
          """)
  void aTemplateAllowsNewFieldsAndNothingElse(String template, String actual, boolean fits) {
    assertThat(bindings.match(parse(template), parse(actual)).isEmpty()).isEqualTo(fits);
  }

  @Test
  void onlyAWholeMatchBindsAndWhatIsBoundIsSent() {
    String template = "[\"{{game1}}\",1]";
    assertThat(bindings.match(parse(template), parse("[\"wrong\",2]"))).hasSize(1);
    assertThat(bindings.match(parse(template), parse("[\"right\",1]"))).isEmpty();

    assertThat(bindings.fill(parse("[\"/matches/{{game1}}\",\"{{clock1}}\"]")))
        .isEqualTo(parse("[\"/matches/right\",77]"));
  }
}
