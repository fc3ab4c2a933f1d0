package dev.wardroom.directory;

import dev.wardroom.account.session.Access;
import dev.wardroom.directory.FollowedPlayers.Copy;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.socket.Client;
import dev.wardroom.socket.Feed;
import dev.wardroom.socket.SocketCommand;
import dev.wardroom.socket.SocketFeature;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sends a rename or a deletion to the sockets that follow that player, and to no others. A socket
 * keeps a plain list of shared copies, at four bytes a player. Changes are rare, so each one
 * searches those lists, which spares an index that would take many times the memory. Thread-safe.
 */
@Singleton
final class DirectoryFeature implements SocketFeature {
  private static final String FOLLOWERS = "followers";
  private static final Rate FOLLOWS =
      new Rate("follows", 300, Duration.ofMinutes(1), "lists of players to follow");

  record Follow(List<String> players, boolean add) {}

  /** One socket's players. Frames are sent under its lock, so an older name never comes last. */
  private static final class Following {
    private volatile List<Copy> copies = List.of();
  }

  private final FollowedPlayers followed;
  private final Workers workers;
  private final Feed feed;

  DirectoryFeature(FollowedPlayers followed, Workers workers, Bus bus) {
    this.followed = followed;
    this.workers = workers;
    this.feed = new Feed("PLAYERS", "players", bus);
    feed.onDisconnect(
        (client, key) -> {
          feed.leave(client, key);
          followed.release(followingOf(client).copies);
        });
    followed.onChange(this::announce);
  }

  @Override
  public List<SocketCommand<?>> commands() {
    return List.of(
        SocketCommand.of("players.follow", Follow.class, Access.PLAYER, this::follow)
            .limitedTo(FOLLOWS));
  }

  private CompletableFuture<?> follow(Client client, Follow command) {
    List<String> asked = Directory.checked(command.players(), "players");
    List<Copy> kept = command.add() ? followingOf(client).copies : List.of();
    List<String> all =
        Stream.concat(kept.stream().map(copy -> copy.id), asked.stream()).distinct().toList();
    if (all.size() > Directory.MAX_IDS) {
      throw new Problem(
          ErrorCode.TOO_MANY,
          "followed-players",
          "A socket can follow at most {max} players.",
          Directory.MAX_IDS);
    }
    feed.join(client, FOLLOWERS);
    return SocketCommand.okAfter(workers.run(() -> replace(client, all, Set.copyOf(asked))));
  }

  private void replace(Client client, List<String> ids, Set<String> asked) {
    Following following = followingOf(client);
    List<Copy> before = following.copies;
    List<Copy> held = followed.hold(ids);
    synchronized (following) {
      following.copies = held;
      client.send(stateOf(held.stream().filter(copy -> asked.contains(copy.id))));
    }
    followed.release(before);
  }

  private void announce(Set<Copy> changed) {
    Map<Copy, Frame> frames =
        changed.stream().collect(Collectors.toMap(copy -> copy, copy -> stateOf(Stream.of(copy))));
    for (Client client : feed.members(FOLLOWERS)) {
      Following following = followingOf(client);
      synchronized (following) {
        for (Copy copy : following.copies) {
          Frame frame = frames.get(copy);
          if (frame != null) {
            client.send(frame);
          }
        }
      }
    }
  }

  private static Frame stateOf(Stream<Copy> copies) {
    return Frame.of("players.state", Map.of("players", copies.map(Copy::player).toList()));
  }

  private static Following followingOf(Client client) {
    return client.attachment(Following.class, Following::new);
  }
}
