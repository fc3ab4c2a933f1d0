package dev.wardroom.account.session;

import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;

/** A bean that lets certain requests without a login into a server for members only. */
public interface StrangerPass {
  /** It may use the database. */
  boolean admits(ResourceInfo route, ContainerRequestContext request);
}
