package dev.wardroom.socket;

import dev.wardroom.account.Credential;
import dev.wardroom.account.Session;
import dev.wardroom.account.Sessions;
import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Workers;
import dev.wardroom.platform.http.ProblemDocuments;
import dev.wardroom.platform.http.PublicAddress;
import io.netty.channel.ChannelHandlerContext;
import io.quarkus.websockets.next.HttpUpgradeCheck;
import io.quarkus.websockets.next.UserData;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Authenticates a socket on its upgrade. {@link ApiGate} has checked its origin. */
@Singleton
final class Admission implements HttpUpgradeCheck {
  static final UserData.TypedKey<Pass> PASS = new UserData.TypedKey<>("pass");

  /** What the endpoint needs from the upgrade request. */
  record Pass(Session session, String linkBase, ChannelHandlerContext channel) {}

  private final Sessions sessions;
  private final PublicAddress address;
  private final Workers workers;

  Admission(Sessions sessions, PublicAddress address, Workers workers) {
    this.sessions = sessions;
    this.address = address;
    this.workers = workers;
  }

  @Override
  public Uni<CheckResult> perform(HttpUpgradeContext upgrade) {
    HttpServerRequest request = upgrade.httpRequest();
    Optional<Credential> credential = Credential.of(request);
    ChannelHandlerContext channel = ((ConnectionBase) request.connection()).channelHandlerContext();
    Context eventLoop = Vertx.currentContext();
    return Uni.createFrom()
        .completionStage(
            workers.call(
                () ->
                    new Pass(
                        sessions
                            .find(credential.orElseThrow(Credential::missing).token())
                            .orElseThrow(Credential::refused),
                        address.forLinks(request),
                        channel)))
        .emitOn(task -> eventLoop.runOnContext(unused -> task.run()))
        .map(
            pass -> {
              upgrade.userData().put(PASS, pass);
              return CheckResult.permitUpgradeSync();
            })
        .onFailure()
        .recoverWithUni(
            failure -> {
              // The framework's own refusal has no body, so we answer, and never give it a result.
              ProblemDocuments.send(Failures.explain(failure), request.response());
              return Uni.createFrom().nothing();
            });
  }
}
