package dev.wardroom.notice.email;

import java.util.Optional;

/** How the server presents itself in its messages. */
public interface Letterhead {
  String name();

  /** A colour such as {@code #1a7f5a}, which can be read on white. */
  Optional<String> colour();

  /** A square PNG. */
  Optional<byte[]> logo();
}
