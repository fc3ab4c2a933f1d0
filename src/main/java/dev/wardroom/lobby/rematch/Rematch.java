package dev.wardroom.lobby.rematch;

import dev.wardroom.lobby.OfferNotices;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An offer of a rematch. It is kept for a while after it is accepted, so that asking again starts
 * no second game.
 */
@Entity
class Rematch extends PanacheEntityBase {
  @Id String gameId;
  String fromId;
  String toId;

  @Enumerated(EnumType.STRING)
  Seat fromSeat;

  Instant expiresAt;
  @Nullable String nextGameId;

  static Rematch by(Game game, Seat seat, Instant expiresAt) {
    Rematch offer = new Rematch();
    offer.gameId = game.id();
    offer.fromSeat = seat;
    offer.fromId = game.player(seat).id();
    offer.toId = game.player(seat.other()).id();
    offer.expiresAt = expiresAt;
    return offer;
  }

  OfferNotices.Offer forNotices() {
    return new OfferNotices.Offer("rematch", fromId, toId, gameId);
  }
}
