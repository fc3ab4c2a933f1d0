package dev.wardroom.account;

import dev.wardroom.platform.Ids;
import dev.wardroom.rules.Player;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "player")
class PlayerRow extends PanacheEntityBase {
  @Id String id;
  String name;

  @Enumerated(EnumType.STRING)
  Player.Kind kind;

  String foldedName;
  String shape;
  String foldedShape;
  @Nullable String passwordHash;
  Instant createdAt;

  static PlayerRow guest(PlayerName name, Instant now) {
    PlayerRow row = new PlayerRow();
    row.id = Ids.next();
    row.kind = Player.Kind.GUEST;
    row.createdAt = now;
    row.rename(name);
    return row;
  }

  static Optional<PlayerRow> named(String typed) {
    return PlayerName.lookupKey(typed)
        .flatMap(key -> PlayerRow.<PlayerRow>find("foldedName", key).firstResultOptional());
  }

  static Optional<PlayerRow> clashingWith(PlayerName name, String exceptId) {
    return PlayerRow.<PlayerRow>find(
            "(foldedName = ?1 or shape = ?2 or foldedShape = ?3) and id <> ?4",
            name.folded(),
            name.shape(),
            name.foldedShape(),
            exceptId)
        .firstResultOptional();
  }

  void rename(PlayerName to) {
    name = to.text();
    foldedName = to.folded();
    shape = to.shape();
    foldedShape = to.foldedShape();
  }

  Player toPlayer() {
    return new Player(id, name, kind);
  }
}
