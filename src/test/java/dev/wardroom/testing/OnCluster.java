package dev.wardroom.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wardroom.account.Role;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * For tests that share two real nodes on one PostgreSQL. Each test makes its own players, so they
 * can run side by side.
 */
@Execution(ExecutionMode.CONCURRENT)
public abstract class OnCluster {
  private static final ServerProcess FIRST = new ServerProcess();
  private static final ServerProcess SECOND = new ServerProcess();
  private static final AtomicInteger CLOCKS = new AtomicInteger();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(ServerProcess.closing(SECOND, FIRST)));
    SECOND.on(FIRST.start().database()).start();
  }

  protected final Api api = FIRST.api();
  protected final Api otherNode = SECOND.api();
  protected final TestDatabase database = FIRST.database();

  private final Queue<TestSocket> sockets = new ConcurrentLinkedQueue<>();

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

  @AfterAll
  static void nodesLoggedNoFaultAndNoSecret() {
    assertThat(FIRST.log() + SECOND.log())
        .doesNotContain(" ERROR ", "\tat ", User.PASSWORD, "carrier")
        .doesNotContainPattern("[\\w-]{43}"); // A token.
  }
}
