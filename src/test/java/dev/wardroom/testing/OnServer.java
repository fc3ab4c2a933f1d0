package dev.wardroom.testing;

import io.quarkus.test.common.QuarkusTestResource;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jboss.logmanager.formatters.PatternFormatter;
import org.jboss.logmanager.handlers.WriterHandler;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/**
 * For tests of one node's behaviour. Mark each subclass {@code @QuarkusTest}. The server starts
 * once for all of them, inside the tests' JVM and on its embedded PostgreSQL, and the tests run one
 * at a time. They may inject the server's beans.
 *
 * <p>Beans in the test sources are part of this server. {@link #api} fails on anything that the
 * API's descriptions lack, so such a bean must send nothing to other tests' players, and its own
 * test must use {@code new Api(api.port())}, which does not check.
 */
@QuarkusTestResource(ServerSettings.class)
public abstract class OnServer extends WithPlayers {
  private static final StringWriter LOG = new StringWriter();
  private static final WriterHandler LOG_HANDLER = new WriterHandler();

  private static MailServer mailServer;

  static {
    LOG_HANDLER.setFormatter(new PatternFormatter("%d %p [%c] %s%e%n"));
    LOG_HANDLER.setWriter(LOG);
  }

  protected OnServer() {
    super(
        new Api(Integer.parseInt(setting(ServerSettings.PORT)), true),
        TestDatabase.in(Path.of(setting(ServerSettings.DATA_DIR))));
  }

  protected static String setting(String name) {
    return ConfigProvider.getConfig().getValue(name, String.class);
  }

  /** The mail server that the server is set to use. It listens from the first call on. */
  protected static synchronized MailServer mail() {
    if (mailServer == null) {
      mailServer = new MailServer(Integer.parseInt(setting(ServerSettings.MAIL_PORT)));
    }
    return mailServer;
  }

  /** Only while this class runs, because some unit tests log errors on purpose. */
  @BeforeAll
  static void recordLog() {
    LOG.getBuffer().setLength(0);
    Logger.getLogger("").addHandler(LOG_HANDLER);
  }

  @AfterAll
  static void serverLoggedNoFaultAndNoSecret() {
    Logger.getLogger("").removeHandler(LOG_HANDLER);
    LOG_HANDLER.flush();
    assertNoFaultAndNoSecret(LOG.toString());
  }
}
