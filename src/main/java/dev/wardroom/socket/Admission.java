package dev.wardroom.socket;

import dev.wardroom.account.session.Authenticator;
import dev.wardroom.account.session.Session;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.http.ApiFilter;
import dev.wardroom.platform.http.ProblemDocuments;
import dev.wardroom.platform.http.Proxies;
import dev.wardroom.platform.http.PublicAddress;
import dev.wardroom.platform.http.Quota;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.store.ClockHolds;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.util.AttributeKey;
import io.quarkus.websockets.next.HttpUpgradeCheck;
import io.quarkus.websockets.next.UserData;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/** Authenticates a socket on its upgrade. {@link ApiFilter} has checked its origin. */
@Singleton
final class Admission implements HttpUpgradeCheck {
  static final UserData.TypedKey<Pass> PASS = new UserData.TypedKey<>("pass");

  private static final AttributeKey<Boolean> HAS_PLACE = AttributeKey.valueOf("wardroom.place");

  private static final int MAX_HANDSHAKES_PER_ADDRESS = 300;
  private static final int MAX_HANDSHAKES = 1500;

  /** What the endpoint needs from the upgrade request. */
  record Pass(
      Session session,
      String address,
      String linkBase,
      ChannelHandlerContext channel,
      FrameGate gate) {}

  private final Authenticator authenticator;
  private final Clients clients;
  private final Capacity capacity;
  private final ClockHolds holds;
  private final Proxies proxies;
  private final PublicAddress publicAddress;
  private final Quota handshakes;

  Admission(
      Authenticator authenticator,
      Clients clients,
      Capacity capacity,
      ClockHolds holds,
      Proxies proxies,
      PublicAddress publicAddress,
      RateLimits limits) {
    this.handshakes = new Quota("handshakes", MAX_HANDSHAKES_PER_ADDRESS, MAX_HANDSHAKES, limits);
    this.capacity = capacity;
    this.holds = holds;
    this.authenticator = authenticator;
    this.clients = clients;
    this.proxies = proxies;
    this.publicAddress = publicAddress;
  }

  private CompletableFuture<Pass> admit(HttpServerRequest request) {
    String address = proxies.clientOf(request);
    clients.checkSpace(address);
    ChannelHandlerContext channel = ((ConnectionBase) request.connection()).channelHandlerContext();
    FrameGate gate = FrameGate.inFrontOf(channel);
    return authenticator
        .admitWhile(channel.channel()::isActive, request)
        .thenApply(
            session -> new Pass(session, address, publicAddress.forLinks(request), channel, gate));
  }

  private CompletableFuture<Pass> admitWithinQuota(HttpServerRequest request) {
    String address = proxies.clientOf(request);
    handshakes.take(address);
    // Composed, so that a refusal which is thrown gives the place back too.
    return CompletableFuture.completedFuture(request)
        .thenCompose(this::admit)
        .whenComplete((pass, failure) -> handshakes.release(address));
  }

  private Uni<CheckResult> permit(HttpUpgradeContext upgrade, Pass pass) {
    if (!pass.channel().channel().isActive()) {
      return Uni.createFrom()
          .nothing(); // The client has given up, which the framework logs as a fault.
    }
    holdPlace(pass.channel().channel(), pass.address());
    upgrade.userData().put(PASS, pass);
    return CheckResult.permitUpgrade();
  }

  /**
   * From before the handshake until the connection closes, whether the handshake succeeds or not.
   */
  private void holdPlace(Channel connection, String address) {
    if (!connection.hasAttr(HAS_PLACE)) {
      capacity.takeSocket(address);
      connection.attr(HAS_PLACE).set(true);
      connection.closeFuture().addListener(closed -> capacity.releaseSocket(address));
    }
  }

  @Override
  public Uni<CheckResult> perform(HttpUpgradeContext upgrade) {
    HttpServerRequest request = upgrade.httpRequest();
    Context eventLoop = Vertx.currentContext();
    return Uni.createFrom()
        .completionStage(() -> admitWithinQuota(request))
        .emitOn(task -> eventLoop.runOnContext(unused -> task.run()))
        .chain(pass -> permit(upgrade, pass))
        .onFailure()
        .recoverWithUni(
            failure -> {
              // Not for a node that is merely busy, which a player could bring about.
              if (Failures.involvesDatabase(failure)) {
                authenticator.tokenHashesOf(request).forEach(holds::holdGamesOfSession);
              }
              // The framework's own refusal has no body, so we answer, and never give it a result.
              ProblemDocuments.send(Failures.explain(failure), request.response());
              return Uni.createFrom().nothing();
            });
  }
}
