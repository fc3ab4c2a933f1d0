package dev.wardroom.lobby;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.lobby.Listings.TableEntry;
import dev.wardroom.platform.Json;
import dev.wardroom.socket.Client;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps from each player the tables that a block would stop them from joining. Few players have
 * any, so all the others still share one frame. Not thread-safe.
 */
final class HiddenTables {
  /** The games that each socket's list lacks, as of the last frame that it was sent. */
  private final Map<Client, Set<String>> withheld = new HashMap<>();

  private List<TableEntry> tables = List.of();
  private Map<String, Set<String>> gamesByViewer = Map.of();

  /**
   * @param acrossBlocks for each host, the players whom they have blocked or are blocked by
   */
  void refresh(
      List<TableEntry> listed, Map<String, Set<String>> acrossBlocks, Set<Client> members) {
    tables = listed;
    gamesByViewer = new HashMap<>();
    for (TableEntry table : listed) {
      for (String viewer : acrossBlocks.getOrDefault(table.host().id(), Set.of())) {
        gamesByViewer.computeIfAbsent(viewer, key -> new HashSet<>()).add(table.game());
      }
    }
    withheld.keySet().retainAll(members);
  }

  /** The tables for this socket's {@code lobby.state}, or empty if it may see them all. */
  Optional<List<TableEntry>> stateFor(Client client) {
    Set<String> hidden = hiddenFrom(client);
    remember(client, hidden);
    return hidden.isEmpty()
        ? Optional.empty()
        : Optional.of(tables.stream().filter(table -> !hidden.contains(table.game())).toList());
  }

  /**
   * This socket's own version of an update, or empty if the shared one is right for it.
   *
   * @param shared the update for everybody, which may hold no changes
   */
  Optional<ObjectNode> updateFor(Client client, ObjectNode shared) {
    Set<String> hidden = hiddenFrom(client);
    Set<String> before = withheld.getOrDefault(client, Set.of());
    if (hidden.isEmpty() && before.isEmpty()) {
      return Optional.empty();
    }
    remember(client, hidden);
    ObjectNode own = shared.deepCopy();
    ArrayNode added = own.putArray("tables");
    for (JsonNode table : shared.get("tables")) {
      String game = table.get("game").asText();
      if (!hidden.contains(game) && !before.contains(game)) {
        added.add(table);
      }
    }
    for (TableEntry table : tables) {
      boolean isHidden = hidden.contains(table.game());
      boolean wasHidden = before.contains(table.game());
      if (isHidden && !wasHidden) {
        own.withObjectProperty("removed").withArrayProperty("tables").add(table.game());
      } else if (wasHidden && !isHidden) {
        added.add(Json.mapper().<JsonNode>valueToTree(table));
      }
    }
    return own.equals(shared) ? Optional.empty() : Optional.of(own);
  }

  private Set<String> hiddenFrom(Client client) {
    return gamesByViewer.getOrDefault(client.player().id(), Set.of());
  }

  private void remember(Client client, Set<String> hidden) {
    if (hidden.isEmpty()) {
      withheld.remove(client);
    } else {
      withheld.put(client, hidden);
    }
  }
}
