package dev.wardroom.account.session;

import dev.wardroom.account.Membership;
import jakarta.ws.rs.container.ResourceInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/**
 * On a server for members only, makes every route need a login unless it is {@link
 * OpenToStrangers}. A new route is therefore private until somebody decides otherwise.
 */
public final class MembersOnlyFilter {
  private final Membership membership;
  private final Caller caller;

  MembersOnlyFilter(Membership membership, Caller caller) {
    this.membership = membership;
    this.caller = caller;
  }

  /** It runs before the parameters are read, so that no error can tell what exists. */
  @ServerRequestFilter
  void requireMember(ResourceInfo route) {
    if (membership.membersOnly()
        && !route.getResourceMethod().isAnnotationPresent(OpenToStrangers.class)
        && !route.getResourceClass().isAnnotationPresent(OpenToStrangers.class)) {
      caller.requireSession();
    }
  }
}
