package dev.wardroom.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wardroom.account.Role;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;

/**
 * What {@link OnServer} and {@link OnCluster} have in common. Their tests share a database that is
 * never emptied, so each test makes its own players. Its sockets are closed when it ends.
 */
public abstract class WithPlayers {
  private static final AtomicInteger CLOCKS = new AtomicInteger();

  protected final Api api;
  protected final TestDatabase database;

  private final Queue<TestSocket> sockets = new ConcurrentLinkedQueue<>();

  WithPlayers(Api api, TestDatabase database) {
    this.api = api;
    this.database = database;
  }

  protected TestSocket connect(Api node, User user) {
    TestSocket socket = node.connect(user);
    sockets.add(socket);
    return socket;
  }

  protected TestSocket guest(Api node) {
    return connect(node, node.guest());
  }

  protected TestSocket account(Api node) {
    return connect(node, node.account());
  }

  protected User staff(Role role) {
    User user = api.account();
    database.run("update player set role = ? where id = ?", role.name(), user.id());
    return user;
  }

  /** A live clock that no other running test has, and so a queue of one's own. */
  protected static int ownClock() {
    return 60 + CLOCKS.incrementAndGet() % 240;
  }

  protected static ConditionFactory eventually() {
    return await().atMost(TestSocket.PATIENCE).pollInSameThread();
  }

  @AfterEach
  void closeSockets() {
    sockets.forEach(TestSocket::close);
  }

  static void assertNoFaultAndNoSecret(String log) {
    assertThat(log)
        .doesNotContain(" ERROR ", "\tat ", User.PASSWORD, "carrier")
        .doesNotContainPattern("[\\w-]{43}"); // A token.
  }
}
