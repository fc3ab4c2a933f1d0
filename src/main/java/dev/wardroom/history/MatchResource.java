package dev.wardroom.history;

import dev.wardroom.account.session.Caller;
import dev.wardroom.bot.Analysis;
import dev.wardroom.bot.Exhibition;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.concurrent.SharedPool;
import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.Pattern;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class MatchResource {
  private static final Rate ANALYSES =
      new Rate("analyses", 300, Duration.ofMinutes(1), "analyses from this address");
  private static final Rate OWN_ANALYSES =
      new Rate("own-analyses", 30, Duration.ofMinutes(1), "analyses");
  private static final int MAX_WAITING_ANALYSES = 64;

  record ExhibitionMatch(MatchRecord match, Analysis analysis) {}

  /** One thread, so that analyses take at most a core from the games. */
  private final Executor analysisPool;

  private final Matches matches;
  private final Caller caller;
  private final RateLimits limits;

  MatchResource(Matches matches, Caller caller, RateLimits limits, SharedPool sharedPool) {
    this.matches = matches;
    this.caller = caller;
    this.limits = limits;
    this.analysisPool = sharedPool.limitedTo(1, MAX_WAITING_ANALYSES);
  }

  @GET
  @Path("/matches/{id}")
  @PermitAll
  public MatchRecord match(@PathParam("id") String id) {
    return matches.record(id);
  }

  @GET
  @Path("/matches/{id}/analysis")
  @PermitAll
  public Analysis analysis(@PathParam("id") String id) {
    Game game = matches.finished(id);
    return compute(() -> Analysis.of(game));
  }

  @GET
  @Path("/exhibition")
  @PermitAll
  public ExhibitionMatch exhibition(
      @QueryParam("ruleset") @DefaultValue("classic") String ruleset,
      @QueryParam("first") @DefaultValue("density") String first,
      @QueryParam("second") @DefaultValue("density") String second,
      @QueryParam("seed")
          @Pattern(
              regexp = "-?[0-9]{1,18}",
              message = "must be a whole number of at most 18 digits")
          @Nullable String seed) {
    Ruleset rules = Problem.choice(Ruleset.class, "ruleset", ruleset);
    Level host = Problem.choice(Level.class, "first", first);
    Level visitor = Problem.choice(Level.class, "second", second);
    return compute(
        () -> {
          Game game =
              Exhibition.play(
                  rules,
                  host,
                  visitor,
                  seed == null ? Ids.RANDOM.nextLong() : Long.parseLong(seed));
          return new ExhibitionMatch(MatchRecord.of(game, Map.of()), Analysis.of(game));
        });
  }

  private <T> T compute(Supplier<T> work) {
    limits.of(ANALYSES, caller.address()).spend();
    caller.player().ifPresent(player -> limits.of(OWN_ANALYSES, player.id()).spend());
    return Threads.call(analysisPool, work).join();
  }
}
