package dev.wardroom.room;

import dev.wardroom.account.session.OpenToStrangers;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.http.Page;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Ruleset;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Arrays;
import java.util.List;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class GameOptionsResource {

  record RulesetEntry(
      Ruleset id, int size, boolean touching, Ruleset.Turn turn, List<Ruleset.Hull> fleet) {}

  record BotEntry(Level level, String name, String description, int version) {}

  @GET
  @Path("/rulesets")
  @PermitAll
  @OpenToStrangers
  public Page<RulesetEntry> rulesets() {
    return Page.whole(
        Arrays.stream(Ruleset.values())
            .map(
                ruleset ->
                    new RulesetEntry(
                        ruleset, Cell.SIDE, ruleset.touching(), ruleset.turn(), ruleset.fleet()))
            .toList());
  }

  @GET
  @Path("/bots")
  @PermitAll
  @OpenToStrangers
  public Page<BotEntry> bots() {
    return Page.whole(
        Arrays.stream(Level.values())
            .map(
                level ->
                    new BotEntry(
                        level, level.player().name(), level.description(), level.version()))
            .toList());
  }
}
