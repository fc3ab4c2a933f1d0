package dev.wardroom.admin;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Player;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/reports")
public class ReportResource {
  private static final Rate REPORTS = new Rate("reports", 20, Duration.ofHours(1), "reports");

  /** A report, which names either a player or a chat message. */
  record NewReport(@Nullable String player, @Nullable String message, @NotNull String reason) {}

  private final Reports reports;
  private final Caller caller;
  private final RateLimits limits;

  ReportResource(Reports reports, Caller caller, RateLimits limits) {
    this.reports = reports;
    this.caller = caller;
    this.limits = limits;
  }

  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.PERSON)
  public void report(@NotNull @Valid NewReport body) {
    Player reporter = caller.requirePlayer();
    limits.of(REPORTS, reporter.id()).spend();
    if (body.message() != null) {
      reports.aboutMessage(reporter, body.message(), body.reason());
    } else if (body.player() != null) {
      reports.aboutPlayer(reporter, body.player(), body.reason());
    } else {
      throw new Problem(
          ErrorCode.MISSING_FIELD,
          "player-or-message",
          "\"{field}\" or \"message\" is missing.",
          "player");
    }
  }
}
