package dev.wardroom.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.bot.Level;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.room.ShipFields;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import dev.wardroom.store.GameLog;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The parsers of messages, cells, cursors, names and logs, fed damaged input, only ever refuse
 * cleanly.
 */
class MutatedInputTest {
  private static final List<String> MESSAGES =
      List.of(
          "{\"type\":\"game.fire\",\"id\":7,\"game\":\"k3Jd9aQ2xW\",\"turn\":1,\"cells\":[\"B7\",\"C8\"]}",
          "{\"type\":\"game.open\",\"id\":\"a\",\"ruleset\":\"salvo\",\"rated\":true,\"turnSeconds\":30,\"level\":\"line\"}",
          "{\"type\":\"game.place\",\"ships\":"
              + Json.write(Fleets.inRows(Ruleset.CLASSIC).placements())
              + "}");
  private static final List<String> PIECES =
      List.of(
          "\"",
          "\\",
          "{",
          "}",
          "[",
          "]",
          ",",
          ":",
          "null",
          "-",
          "1e999",
          "99999999999",
          "\0",
          "\ud800",
          "\\u0000",
          "é",
          "🚢",
          " ",
          "[[[[[[[[[[[[[[[[[");

  record Turn(int turn) {}

  record Cells(List<String> cells) {}

  record Choice(Level level) {}

  record Ships(List<ShipFields> ships) {}

  record Offer(Terms terms) {}

  private static <C> C read(Class<C> type, Message message) {
    return new CommandReader<>(type).read(message);
  }

  private static String mutate(String text, Random random) {
    StringBuilder mutant = new StringBuilder(text);
    for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
      int at = random.nextInt(mutant.length() + 1);
      int end = Math.min(mutant.length(), at + random.nextInt(4));
      mutant.replace(
          at,
          end,
          random.nextBoolean()
              ? PIECES.get(random.nextInt(PIECES.size()))
              : Character.toString(random.nextInt(32, 127)));
    }
    return mutant.toString();
  }

  /** Returns what was read, or nothing after a refusal that a client could be shown. */
  private static <T> Optional<T> readOrRefuse(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (Problem refusal) {
      assertThat(refusal.status()).isBetween(400, 409);
      assertThat(refusal.message())
          .hasSizeBetween(10, 400)
          .doesNotContain("Exception", "com.fasterxml", "java.");
      return Optional.empty();
    }
  }

  @Property(tries = 5000, seed = "11")
  void messages(@ForAll long seed) {
    Random random = new Random(seed);
    readOrRefuse(() -> Message.parse(mutate(MESSAGES.get(random.nextInt(MESSAGES.size())), random)))
        .ifPresent(
            message -> {
              Stream.<Supplier<Object>>of(
                      message::id,
                      message::type,
                      () -> read(Turn.class, message),
                      () -> read(Cells.class, message),
                      () -> read(Choice.class, message),
                      () ->
                          Fleet.arrange(
                              Ruleset.CLASSIC,
                              read(Ships.class, message).ships().stream()
                                  .map(ShipFields::toPlacement)
                                  .toList()))
                  .forEach(MutatedInputTest::readOrRefuse);
              readOrRefuse(() -> read(Offer.class, message).terms())
                  .ifPresent(
                      terms -> assertThat(terms.secondsBetweenPeople()).isBetween(5, 259_200));
            });
  }

  @Property(tries = 3000, seed = "12")
  void cells(@ForAll long seed) {
    Random random = new Random(seed);
    String typed = mutate(Cell.of(random.nextInt(100)).toString(), random);

    assertThat(Cell.parse(typed).isPresent()).isEqualTo(typed.matches(" *[A-Ja-j]([1-9]|10) *"));
  }

  @Property(tries = 3000, seed = "13")
  void cursors(@ForAll long seed) {
    Random random = new Random(seed);
    Cursor cursor = new Cursor(random.nextGaussian() * 1e12, "k3Jd9aQ2xW");
    String damaged =
        random.nextBoolean()
            ? mutate(cursor.encode(), random)
            : Base64.getUrlEncoder()
                .encodeToString(
                    mutate(cursor.key() + " " + cursor.id(), random)
                        .getBytes(StandardCharsets.UTF_8));

    assertThat(Cursor.decode(cursor.encode())).isEqualTo(cursor);
    readOrRefuse(() -> Cursor.decode(damaged))
        .ifPresent(
            read -> {
              assertThat(read.id()).matches("\\w{10}");
              assertThat(read.key()).isFinite();
              assertThat(read.time()).isBetween(Instant.EPOCH, Cursor.LATEST.time());
            });
  }

  @Property(tries = 2000, seed = "14")
  void logs(@ForAll Ruleset ruleset, @ForAll long seed) {
    Random random = new Random(seed);
    Game game = Games.againstCpu(Games.casual(ruleset), List.of(Fleets.inRows(ruleset)));
    for (int turn = 0; turn < 8; turn++) {
      game = game.after(Games.randomVolley(game, random), Games.START + turn * 900L);
    }
    byte[] whole = GameLog.encode(Games.START, game.events());
    byte[] log =
        Arrays.copyOf(whole, whole.length + (random.nextInt(4) == 0 ? random.nextInt(-20, 20) : 0));
    random
        .ints(random.nextInt(1, 4), 0, log.length)
        .forEach(index -> log[index] = (byte) random.nextInt(random.nextBoolean() ? 8 : 256));

    try {
      Game read = GameLog.decode(game.setup(), log);
      assertThat(Json.write(Views.game(read, null))).startsWith("{");
    } catch (IllegalArgumentException refusal) {
      assertThat(refusal)
          .hasMessageStartingWith("the log of game k3Jd9aQ2xW is unreadable at byte");
    }
  }
}
