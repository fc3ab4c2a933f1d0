package dev.wardroom.history;

import dev.wardroom.platform.Frame;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.socket.BriefingPart;
import dev.wardroom.socket.SocketFeature;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;

/** Tells a returning player, once, of the games that ended while they were away. */
@Singleton
final class MissedMatches implements SocketFeature {
  private final Matches matches;
  private final Workers workers;

  MissedMatches(Matches matches, Workers workers) {
    this.matches = matches;
    this.workers = workers;
  }

  @Override
  public List<BriefingPart> briefing() {
    String any = "select game_id from match_seat where missed and player_id = me limit 1";
    return List.of(BriefingPart.loading(90, any, workers, this::take).onlyWhenOpening());
  }

  private List<Frame> take(String playerId) {
    return matches.takeMissed(playerId).stream()
        .map(match -> Frame.of("match.missed", Map.of("match", match)))
        .toList();
  }
}
