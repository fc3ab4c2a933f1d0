package dev.wardroom.tournament.web;

import static dev.wardroom.platform.jobs.Jobs.SPREAD;
import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.account.session.Access;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.socket.Client;
import dev.wardroom.socket.Feed;
import dev.wardroom.socket.SocketCommand;
import dev.wardroom.socket.SocketFeature;
import dev.wardroom.tournament.Snapshots;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Tells the sockets that watch a tournament when it has changed, at most once a second. Each node
 * reads the revisions itself, so there is no notification to lose.
 */
@Singleton
final class TournamentFeed implements SocketFeature {
  record Watch(String tournament) {}

  record Changed(String tournament, int revision) {}

  private final Snapshots snapshots;
  private final Workers workers;
  private final Feed feed;

  /** Used only by the job. */
  private Map<String, Integer> told = Map.of();

  TournamentFeed(Snapshots snapshots, Workers workers, Bus bus) {
    this.snapshots = snapshots;
    this.workers = workers;
    this.feed = new Feed("TOURNAMENT", "tournaments", bus);
  }

  @Override
  public List<SocketCommand<?>> commands() {
    return List.of(
        SocketCommand.of("tournament.watch", Watch.class, Access.PLAYER, this::watch),
        SocketCommand.of("tournament.unwatch", Watch.class, Access.PLAYER, this::unwatch));
  }

  private CompletableFuture<?> watch(Client client, Watch watch) {
    String id = watch.tournament();
    feed.checkSpace(client, id);
    // Joining before the read ensures that no later change is missed.
    feed.join(client, id);
    return workers
        .call(() -> Map.of("revision", snapshots.revisionOf(id)))
        .whenComplete(
            (answer, failure) -> {
              if (failure != null) {
                feed.leave(client, id);
              }
            });
  }

  private CompletableFuture<?> unwatch(Client client, Watch watch) {
    feed.leave(client, watch.tournament());
    return SocketCommand.ok();
  }

  @Scheduled(
      identity = "tournament-feed",
      every = "1s",
      executionMaxDelay = SPREAD,
      concurrentExecution = SKIP)
  @Housekeeping
  void tellChanges() {
    Map<String, Integer> revisions =
        feed.keys().isEmpty() ? Map.of() : snapshots.revisionsOf(List.copyOf(feed.keys()));
    revisions.forEach(
        (id, revision) -> {
          if (!revision.equals(told.get(id))) {
            feed.send(id, Frame.of("tournament.changed", new Changed(id, revision)));
          }
        });
    told = revisions;
  }
}
