package dev.wardroom.lobby;

import dev.wardroom.notice.NewNotice;
import dev.wardroom.notice.Notices;
import dev.wardroom.rules.Terms;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/**
 * The notices of a challenge or an offer of a rematch, and of its answer. A later challenge from
 * the same player, or a later rematch of the same game, replaces the notice, so that repeated
 * offers cannot crowd out a player's other notices.
 */
@Singleton
public final class OfferNotices {
  /**
   * Who offers what to whom.
   *
   * @param kind "challenge" or "rematch", with which the kinds of its notices begin
   * @param game the finished game, for a rematch
   */
  public record Offer(String kind, String fromId, String toId, @Nullable String game) {
    String topic() {
      return kind + " " + (game == null ? fromId : game);
    }

    String answerTopic() {
      return kind + " to " + toId;
    }
  }

  private final Notices notices;

  OfferNotices(Notices notices) {
    this.notices = notices;
  }

  public void made(Offer offer, Terms terms) {
    notices.add(
        NewNotice.on(offer.topic(), offer.toId(), offer.kind())
            .about(offer.fromId())
            .inGame(offer.game())
            .with("ruleset", terms.ruleset())
            .with("rated", terms.rated())
            .with("turnSeconds", terms.secondsBetweenPeople())
            .worthSendingFor(Offers.lifetime(terms)));
  }

  /** Whether the receiver has a notice of this offer, read or not. */
  public boolean isKnown(Offer offer) {
    return notices.kindOn(offer.toId(), offer.topic()).filter(offer.kind()::equals).isPresent();
  }

  public void closed(Offer offer, OfferEnd reason) {
    if (reason == OfferEnd.CANCELLED || reason == OfferEnd.EXPIRED) {
      notices.amend(offer.toId(), offer.topic(), offer.kind() + "-missed");
    } else {
      notices.withdraw(offer.toId(), offer.topic());
    }
    if (reason == OfferEnd.DECLINED) {
      notices.add(answer(offer, reason));
    } else if (reason == OfferEnd.EXPIRED) {
      unanswered(offer);
    }
  }

  /** Tells the sender that no answer will come. It does not say why. */
  public void unanswered(Offer offer) {
    notices.add(answer(offer, OfferEnd.EXPIRED).silent());
  }

  /** Tells the sender of the game that their offer has led to. */
  public void accepted(Offer offer, String gameId) {
    notices.add(
        NewNotice.onGame(gameId, offer.fromId(), offer.kind() + "-accepted")
            .about(offer.toId())
            .askingForFleet());
  }

  private static NewNotice answer(Offer offer, OfferEnd reason) {
    return NewNotice.on(offer.answerTopic(), offer.fromId(), offer.kind() + "-" + reason.id())
        .about(offer.toId())
        .inGame(offer.game());
  }
}
