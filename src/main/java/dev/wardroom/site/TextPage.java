package dev.wardroom.site;

import dev.wardroom.rules.Named;

/** The texts that admins write. Anybody may read them, also on a server for members only. */
enum TextPage implements Named {
  WELCOME,
  LEGAL,
  PRIVACY
}
