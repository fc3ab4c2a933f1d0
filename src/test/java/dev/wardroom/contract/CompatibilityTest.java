package dev.wardroom.contract;

import static dev.wardroom.web.ApiDescription.ASYNCAPI;
import static dev.wardroom.web.ApiDescription.OPENAPI;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Today's descriptions keep the promises of every release's. The edits that prove the check are a
 * place and its new value, or none to remove it.
 */
class CompatibilityTest {
  private static final YAMLMapper YAML = new YAMLMapper();

  private static Contract first;

  @BeforeAll
  static void readTheFirstRelease() throws IOException {
    first = contractOf(new Release("0.1"));
  }

  @ParameterizedTest
  @MethodSource("dev.wardroom.contract.Release#all")
  void todaysDescriptionsBreakNoReleasedProgram(Release release) throws IOException {
    assertThat(Breaks.between(contractOf(release), Contract.TODAY)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          route:me                                               |                                          | GET /api/v1/me is gone
          route:me/get/operationId                               | whoAmI                                   | operationId has changed
          route:me/get/parameters                                | [{name: x, in: query, required: true}]   | x in query is now required
          route:me/get/requestBody                               | {required: true}                         | body is now required
          route:me/get/responses/202                             | {description: Later}                     | may now succeed with 202
          route:me/get/responses/200/content                     |                                          | 200 application/json is gone
          route:guests/post/responses/403                        |                                          | 403 is gone
          route:rulesets/get/security                            |                                          | no longer admits callers without a token
          route:leaderboard/get/parameters/1                     |                                          | period in query is gone
          route:sessions/post/requestBody/content                | {text/plain: {}}                         | body application/json is gone
          /security/1                                            |                                          | no longer admits cookie
          /servers/0/url                                         | /v2                                      | URL has changed
          /components/securitySchemes/cookie/name                | session                                  | security scheme cookie has changed
          /components/headers/Location/required                  | false                                    | header Location may be absent
          /components/parameters/limit/schema/maximum            | 50                                       | may no longer be past the maximum of 50
          /components/parameters/limit/schema/default            | 20                                       | has another default
          schema:NewPassword/minLength                           | 12                                       | password may no longer be past the minLength
          schema:NewName/pattern                                 | ^[a-z]+$                                 | name may no longer be other values
          schema:Justification/required/-                        | ticket                                   | ticket is now required
          schema:Justification/additionalProperties              | false                                    | has another additionalProperties
          schema:Player/properties/name                          |                                          | name is gone
          schema:Player/required/0                               |                                          | id may be absent
          schema:Id/type                                         | integer                                  | id may now be integer
          schema:Time/type                                       | number                                   | createdAt may now be number
          schema:MatchSeat/properties/shots/type                 | [integer, "null"]                        | seats[].shots may now be null
          schema:Chance/maximum                                  | 100                                      | heat[] may now be past the maximum of 1
          schema:ErrorCode/x-extensible-enum/0                   |                                          | code has lost the value malformed-json
          /operations/game.resign                                |                                          | command game.resign is gone
          /operations/chatFrames                                 |                                          | frame chat.message is gone
          /channels/socket/address                               | /ws/v2                                   | address has changed
          /channels/socket/x-close-codes/4401                    |                                          | close code 4401 is gone
          message:game.open.ok/payload/allOf/1/properties/game   |                                          | command game.open ok.game is gone
          message:game.fire/payload/allOf/1/properties/cells     | {type: string}                           | cells may no longer be array
          message:hello/payload/properties/player                | {oneOf: [{type: "null"}]}                | frame hello.player may now be null
          schema:CommandId/type                                  | string                                   | id may no longer be number
          schema:AskedTerms/required                             | [ruleset]                                | command queue.join.ruleset is now required
          schema:AskedTerms/properties/turnSeconds/oneOf/1       |                                          | turnSeconds may no longer be null
          schema:RulesetId/enum                                  | [classic, compact, salvo, sea-battle]    | ruleset may no longer be other values
          schema:GameStatus/enum/-                               | paused                                   | status may now be paused
          schema:Cell/pattern                                    |                                          | cell may now be other values
          schema:FiredEvent/properties/turn                      |                                          | event.turn is gone
          schema:GameEvent/oneOf/3                               |                                          | event has lost the kind [hinted]
          schema:EndedEvent/properties/salts/minItems            | 1                                        | salts may now be past the minItems of 2
          """)
  void thisEditIsABreak(String place, String value, String complaint) throws IOException {
    assertThat(breaksAfter(place, value)).anyMatch(found -> found.contains(complaint));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          route:tournaments                          | {get: {responses: {}}}
          route:me/get/parameters                    | [{name: x, in: query, schema: {type: string}}]
          route:me/get/security                      | []
          route:me/get/responses/409                 | {description: Refused}
          /components/parameters/limit/schema/maximum | 200
          schema:Player/properties/country           | {type: string}
          schema:Player/description                  | Somebody
          schema:MatchSeat/required/-                | ratingAfter
          schema:Justification/required              |
          schema:NextCursor/type                     | string
          schema:EndReason/x-extensible-enum/-       | agreed
          schema:RulesetId/x-extensible-enum/-       | hexagons
          schema:AskedTerms/properties/handicap      | {type: integer}
          schema:LaterEvent/properties/kind/not/enum/- | paused
          schema:GameEvent/oneOf/-                   | {type: object, required: [kind, at], properties: {kind: {type: string, const: paused}, at: {$ref: "#/components/schemas/Time"}}}
          """)
  void thisEditIsNone(String place, String value) throws IOException {
    assertThat(breaksAfter(place, value)).isEmpty();
  }

  /** The first release has no reasons, so these edits start from today's descriptions. */
  @Test
  void reasonsAndParametersMayBeAddedButNotTakenAway() throws IOException {
    String reasons = "schema:RefusalReason/x-reasons/";

    assertThat(breaksAfter(Contract.TODAY, reasons + "too-many/entries", "{}")).isEmpty();
    assertThat(breaksAfter(Contract.TODAY, reasons + "too-many/bots/params/owner", "string"))
        .isEmpty();
    assertThat(breaksAfter(Contract.TODAY, reasons + "too-many/bots", null))
        .anyMatch(found -> found.endsWith("has lost the value too-many/bots"));
    assertThat(breaksAfter(Contract.TODAY, reasons + "too-many/bots/params/max", "string"))
        .anyMatch(found -> found.endsWith("has lost the value too-many/bots/max/integer"));
  }

  private static Contract contractOf(Release release) throws IOException {
    return new Contract(release.read(OPENAPI), release.read(ASYNCAPI));
  }

  private static List<String> breaksAfter(String place, String value) throws IOException {
    return breaksAfter(first, place, value);
  }

  private static List<String> breaksAfter(Contract before, String place, String value)
      throws IOException {
    JsonPointer pointer =
        JsonPointer.compile(
            place
                .replace("route:", "/paths/~1api~1v1~1")
                .replace("schema:", "/components/schemas/")
                .replace("message:", "/channels/socket/messages/"));
    Contract edited =
        new Contract(edit(before.openApi, pointer, value), edit(before.asyncApi, pointer, value));
    assertThat(List.of(edited.openApi, edited.asyncApi))
        .as("the documents after the edit")
        .isNotEqualTo(List.of(before.openApi, before.asyncApi));
    return Breaks.between(before, edited);
  }

  /** A copy, which is unchanged if the document has no such place. */
  private static JsonNode edit(JsonNode document, JsonPointer place, String yaml)
      throws IOException {
    JsonNode copy = document.deepCopy();
    JsonNode parent = copy.at(place.head());
    JsonPointer last = place.last();
    if (parent instanceof ArrayNode array) {
      if (yaml == null) {
        array.remove(last.getMatchingIndex());
      } else {
        array.add(YAML.readTree(yaml));
      }
    } else if (parent instanceof ObjectNode object) {
      if (yaml == null) {
        object.remove(last.getMatchingProperty());
      } else {
        object.set(last.getMatchingProperty(), YAML.readTree(yaml));
      }
    }
    return copy;
  }
}
