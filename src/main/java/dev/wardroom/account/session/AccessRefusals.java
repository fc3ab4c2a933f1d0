package dev.wardroom.account.session;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.ProblemDocuments;
import dev.wardroom.rules.Named;
import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Explains the denials of Quarkus's security checks, whose own responses have no body. */
public final class AccessRefusals {

  @ServerExceptionMapper(UnauthorizedException.class)
  Response anonymous() {
    return ProblemDocuments.respond(Credential.missing());
  }

  /** The exception does not say which role was lacking, so that is read from the route. */
  @ServerExceptionMapper(ForbiddenException.class)
  Response forbidden(ResourceInfo route) {
    return ProblemDocuments.respond(
        ruleOf(route).map(Access::refusal).orElseGet(AccessRefusals::closed));
  }

  private static Optional<Access> ruleOf(ResourceInfo route) {
    return Stream.of(route.getResourceMethod(), route.getResourceClass())
        .flatMap(element -> Stream.ofNullable(element.getAnnotation(RolesAllowed.class)))
        .flatMap(allowed -> Stream.of(allowed.value()))
        .findFirst()
        .flatMap(role -> Named.find(Access.class, role));
  }

  private static Problem closed() {
    return new Problem(ErrorCode.FORBIDDEN, "closed-route", "Nobody may use this route.");
  }
}
