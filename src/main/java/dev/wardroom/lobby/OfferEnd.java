package dev.wardroom.lobby;

import dev.wardroom.rules.Named;

/** Why a challenge or an offer of a rematch is no longer open. */
public enum OfferEnd implements Named {
  ACCEPTED,
  DECLINED,
  CANCELLED,
  REPLACED,
  EXPIRED
}
