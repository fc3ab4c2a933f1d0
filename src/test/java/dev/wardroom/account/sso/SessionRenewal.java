package dev.wardroom.account.sso;

import static org.awaitility.Awaitility.await;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;

/** Moves a user's renewals through time by editing their session's row, so that no test waits. */
record SessionRenewal(TestDatabase database, User user) {

  void makeDue() {
    set("renew_at = now() - interval '1 min'");
  }

  void setFailingFor(String length) {
    set("unrenewed_since = now() - interval '" + length + "'");
  }

  boolean isDone() {
    return holds("renew_at > now() + interval '30 min'");
  }

  boolean isFailing() {
    return holds("unrenewed_since is not null");
  }

  void succeedOn(Api node) {
    makeDue();
    await().atMost(TestSocket.PATIENCE).until(() -> statusOn(node) == 200 && isDone());
  }

  void failOn(Api node) {
    makeDue();
    await().atMost(TestSocket.PATIENCE).until(() -> statusOn(node) == 200 && isFailing());
  }

  void endSessionOn(Api node) {
    makeDue();
    await().atMost(TestSocket.PATIENCE).until(() -> statusOn(node) == 401);
  }

  private int statusOn(Api node) {
    return node.as(user).get("/me").statusCode();
  }

  private void set(String assignment) {
    database.run("update session set " + assignment + " where player_id = ?", user.id());
  }

  private boolean holds(String condition) {
    return !database
        .run("select id from session where player_id = ? and " + condition, user.id())
        .isEmpty();
  }
}
