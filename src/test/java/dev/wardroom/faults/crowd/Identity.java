package dev.wardroom.faults.crowd;

import dev.wardroom.testing.User;
import java.util.Optional;

/** Who a client is. */
interface Identity {
  /** The session for its next socket, if it has one. */
  Optional<User> session();

  /** The server has said that this session does not exist. */
  default void lose(User session) {}

  default void tick(long now) {}

  static Identity of(User user) {
    return () -> Optional.of(user);
  }
}
