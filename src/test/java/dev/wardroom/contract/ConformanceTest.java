package dev.wardroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Api;
import io.restassured.builder.ResponseBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The check that all other tests pass through finds what it should. */
class ConformanceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"type":"surprise"}                                                          | no such frame
          {"type":"synced","extra":1}                                                  | extra
          {"type":"hello","player":{"id":"a","name":"Ann","kind":"guest","age":3}}     | age
          {"type":"hello","player":{"id":"a","name":"Ann","kind":"ghost"}}             | /player/kind
          {"type":"hello","player":null}                                               | /player
          {"type":"game.spectators","game":"g"}                                        | count
          {"type":"game.spectators","game":"g","count":-1}                             | /count
          {"type":"ok","re":1,"game":"g"}                                              | 'game'
          {"type":"error","code":"oops","reason":"busy","params":{},"message":"No."}   | /code
          {"type":"error","code":"muted","reason":"oops","params":{},"message":"No."}  | muted/oops
          {"type":"error","code":"too-many","reason":"bots","params":{"max":"5"},"message":"No."} | parameter max
          {"type":"error","code":"try-again","reason":"busy","params":{"x":1},"message":"No."}    | parameter x
          {"type":"game.event","game":"g","version":3,"event":{"kind":"paused","at":1},"next":null,"remainingMs":null} | /event
          """)
  void aFrameThatIsNotAsDescribedIsAFault(String frame, String complaint) {
    assertThat(Conformance.faultsIn(Api.parse(frame), "ping"))
        .map(fault -> fault.substring(0, fault.lastIndexOf(", in {")))
        .anyMatch(fault -> fault.contains(complaint));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GET /api/v1/me                  | 202 | application/json | {}                                             | status 202
          GET /api/v1/me                  | 200 | application/json | {"id":"a","name":"Ann","kind":"guest","age":3} | age
          GET /api/v1/me                  | 500 | text/plain       | Oops                                           | text/plain
          PUT /api/v1/blocks/{name}       | 204 | application/json | {}                                             | application/json
          DELETE /api/v1/sessions/current | 204 | text/plain       | ''                                             | Set-Cookie
          """)
  void anAnswerThatIsNotAsDescribedIsAFault(
      String route, int status, String type, String body, String complaint) {
    Answer answer =
        new Answer(
            new ResponseBuilder().setStatusCode(status).setContentType(type).setBody(body).build());

    assertThat(Conformance.faultsIn(answer, Contract.TODAY.operations.get(route)))
        .anyMatch(fault -> fault.contains(complaint));
  }

  @Test
  void coverageTicksOffOnlyWhatWasShown() {
    Coverage coverage = new Coverage();
    List<String> shown = List.of("command ping", "/components/schemas/Command.id");
    assertThat(coverage.unseen()).containsAll(shown);

    coverage.command(
        Api.parse("{\"type\":\"ping\",\"id\":1}"), Api.parse("{\"type\":\"ok\",\"re\":1}"));

    assertThat(coverage.unseen())
        .doesNotContainAnyElementsOf(shown)
        .contains(
            "command game.fire",
            "frame game.clock",
            "GET /api/v1/me 200",
            "GET /api/v1/blocks?after",
            "/components/schemas/Shot.mode");
  }
}
