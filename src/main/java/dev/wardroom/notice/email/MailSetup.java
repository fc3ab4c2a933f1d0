package dev.wardroom.notice.email;

import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.LocalNetwork;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.error.StartupFailure;
import dev.wardroom.platform.http.PublicAddress;
import io.quarkus.mailer.runtime.MailerRuntimeConfig;
import io.quarkus.mailer.runtime.Mailers;
import io.quarkus.mailer.runtime.MailersRuntimeConfig;
import io.quarkus.runtime.Startup;
import io.quarkus.vertx.http.HttpServerStart;
import io.vertx.core.Vertx;
import io.vertx.core.net.NetClient;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Whether the host has set a mail server, and where the links in messages lead. Thread-safe. */
@Singleton
@Startup(LifecycleOrder.OPEN_DATABASE - 1)
public final class MailSetup {
  private static final Logger LOG = Logger.getLogger(MailSetup.class);

  /** The default in application.properties. Quarkus's own is localhost, which a host may choose. */
  private static final String NO_HOST = "none.invalid";

  private static final int SMTP_PORT = 25;

  private final MailerRuntimeConfig mailer;
  private final Optional<String> publicUrl;
  private final String nearbyUrl;

  @Inject
  MailSetup(
      MailersRuntimeConfig mailers,
      PublicAddress address,
      @ConfigProperty(name = "quarkus.http.host") String host,
      @ConfigProperty(name = "quarkus.http.port") int port) {
    this(mailers, address.configured(), host, port);
  }

  MailSetup(MailersRuntimeConfig mailers, Optional<String> publicUrl, String host, int port) {
    this.mailer = Objects.requireNonNull(mailers.mailers().get(Mailers.DEFAULT_MAILER_NAME));
    this.publicUrl = publicUrl;
    this.nearbyUrl = nearbyUrl(host, port);
    if (isEnabled()) {
      check(mailer);
    }
  }

  public boolean isEnabled() {
    return !mailer.host().equals(NO_HOST);
  }

  void requireEnabled() {
    if (!isEnabled()) {
      throw new Problem(ErrorCode.FORBIDDEN, "no-mail-server", "This server sends no e-mail.");
    }
  }

  /** It never comes from a request, whose Host header could send a reset link to another site. */
  String link(String path) {
    return publicUrl.orElse(nearbyUrl) + path;
  }

  /** These are only warnings, since games need no mail, and a mail server may come up later. */
  void warnOfGaps(@ObservesAsync HttpServerStart started, Vertx vertx) {
    if (!isEnabled()) {
      if (mailer.from().isPresent() || mailer.username().isPresent() || mailer.port().isPresent()) {
        LOG.warn("No e-mail is sent, because QUARKUS_MAILER_HOST is not set.");
      }
      return;
    }
    if (publicUrl.isEmpty()) {
      LOG.warnf(
          "Links in e-mail lead to %s. Set WARDROOM_PUBLIC_URL if players use another address.",
          nearbyUrl);
    }
    if (mailer.mock().orElse(false)) {
      LOG.warn("QUARKUS_MAILER_MOCK is on, so e-mail goes to this log, with its secret links.");
      return;
    }
    int port = mailer.port().orElse(SMTP_PORT);
    NetClient probe = vertx.createNetClient();
    probe
        .connect(port, mailer.host())
        .onFailure(
            failure ->
                LOG.warnf(
                    "The mail server %s:%d cannot be reached: %s. Check QUARKUS_MAILER_HOST and QUARKUS_MAILER_PORT.",
                    mailer.host(), port, failure.getMessage()))
        .onComplete(done -> probe.close());
  }

  private static void check(MailerRuntimeConfig mailer) {
    if (mailer.from().filter(MailSetup::isSender).isEmpty()) {
      throw StartupFailure.because(
          "with QUARKUS_MAILER_HOST set, QUARKUS_MAILER_FROM must be the sender, such as Wardroom <play@example.org>.");
    }
    boolean needsLogin =
        mailer.login().equalsIgnoreCase("required")
            || mailer.username().isPresent()
            || mailer.password().isPresent();
    if (needsLogin && (mailer.username().isEmpty() || mailer.password().isEmpty())) {
      throw StartupFailure.because(
          "to log in at the mail server, set both QUARKUS_MAILER_USERNAME and QUARKUS_MAILER_PASSWORD.");
    }
  }

  private static boolean isSender(String from) {
    try {
      return new io.vertx.ext.mail.mailencoder.EmailAddress(from).getEmail().contains("@");
    } catch (IllegalArgumentException unreadable) {
      return false;
    }
  }

  private static String nearbyUrl(String listensOn, int port) {
    return LocalNetwork.url(
        LocalNetwork.isEverywhere(listensOn)
            ? LocalNetwork.address().orElse("localhost")
            : listensOn,
        port);
  }
}
