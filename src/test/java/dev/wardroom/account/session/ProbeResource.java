package dev.wardroom.account.session;

import io.quarkus.security.Authenticated;
import io.quarkus.security.identity.SecurityIdentity;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;

/** Routes for {@link SecurityIdentityTest}. */
@Path("/api/v1/probe")
@Produces(MediaType.APPLICATION_JSON)
public class ProbeResource {
  record Seen(String principal, Set<String> roles, String thread) {}

  private final SecurityIdentity identity;

  ProbeResource(SecurityIdentity identity) {
    this.identity = identity;
  }

  @GET
  @Path("/identity")
  @Authenticated
  public Seen identity() {
    return new Seen(
        identity.getPrincipal().getName(), identity.getRoles(), Thread.currentThread().getName());
  }

  @GET
  @Path("/unannotated")
  public Set<String> unannotated() {
    return Set.of("reached");
  }
}
