package dev.wardroom.faults.crowd;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.Attempt;
import dev.wardroom.faults.check.Entry;
import dev.wardroom.platform.Json;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.User;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/** Registers over HTTP, and logs in again now and then. Each new socket uses the newest session. */
final class PasswordAccount implements Identity {
  /** The server keeps 50 sessions of a player, and ends older ones. */
  private static final int MAX_LOGINS = 45;

  private static final int WARM_UP_MOVES = 300;
  private static final int RETRY_AFTER_MS = 1000;
  private static final long PATIENCE_MS = 10_000;
  private static final int CREATED = 201;

  private final Deque<User> sessions = new ArrayDeque<>();
  private final Stage stage;
  private final Random random;
  private final int meanPauseMs;
  private long dueAt;
  private int logins;

  PasswordAccount(Stage stage, Random random, int meanPauseMs) {
    this.stage = stage;
    this.random = random;
    this.meanPauseMs = meanPauseMs;
    this.dueAt = System.currentTimeMillis() + random.nextInt(meanPauseMs);
  }

  @Override
  public Optional<User> session() {
    return Optional.ofNullable(sessions.peekLast());
  }

  /** It falls back on an older session. If even the first is lost, so is the account. */
  @Override
  public void lose(User session) {
    sessions.remove(session);
    dueAt = sessions.isEmpty() ? 0 : dueAt;
  }

  @Override
  public void tick(long now) {
    // Hashing is costly: one password at a time, and none while the nodes are still warming up.
    if (stage.hashing || stage.moves < WARM_UP_MOVES || now < dueAt) {
      return;
    }
    if (sessions.isEmpty()) {
      register();
    } else if (logins < MAX_LOGINS && !stage.finishing) {
      logIn(sessions.getLast().name());
    }
  }

  /** Under a new name each time, so that no attempt can hide what an earlier one did. */
  private void register() {
    String name = String.format(Locale.ROOT, "member%05d", stage.nextNumber());
    post("accounts", name, code -> stage.history.answered(Entry.account(name), code));
  }

  private void logIn(String name) {
    logins++;
    post(
        "sessions",
        name,
        code -> {
          if (code.equals("wrong-credentials")) {
            stage.history.deny(Entry.account(name), "the right password was refused");
          }
        });
  }

  private void post(String route, String name, Consumer<String> recorder) {
    stage.hashing = true;
    RequestOptions request =
        new RequestOptions()
            .setMethod(HttpMethod.POST)
            .setHost("127.0.0.1")
            .setPort(stage.ports.get(random.nextInt(stage.ports.size())))
            .setURI("/api/v1/" + route)
            .setTimeout(PATIENCE_MS)
            .putHeader("Content-Type", "application/json");
    stage
        .http
        .request(request)
        .compose(open -> open.send(Json.write(Map.of("name", name, "password", User.PASSWORD))))
        .compose(
            response -> response.body().map(body -> read(response.statusCode(), body.toString())))
        .otherwise(Attempt.UNANSWERED)
        .onSuccess(
            code -> {
              stage.history.count("POST /" + route + " " + code);
              recorder.accept(code);
              stage.hashing = false;
              int pause = sessions.isEmpty() ? RETRY_AFTER_MS : random.nextInt(2 * meanPauseMs);
              dueAt = System.currentTimeMillis() + pause;
            });
  }

  /** Returns the answer as in {@link Attempt}. */
  private String read(int status, String body) {
    JsonNode json = Api.parse(body);
    if (status == CREATED) {
      User session = User.of(json);
      sessions.addLast(session);
      stage.history.confirm(Entry.session(session.id(), session.token()));
      return Attempt.OK;
    }
    String code = json.path("code").asText();
    if (!Attempt.putsOff(code) && !Attempt.leavesDoubt(code) && !code.equals("wrong-credentials")) {
      stage.history.oddity("a login or a registration got " + body);
    }
    return code;
  }
}
