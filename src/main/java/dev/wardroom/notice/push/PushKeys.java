package dev.wardroom.notice.push;

import com.interaso.webpush.VapidKeys;
import dev.wardroom.platform.database.Sql;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** This server's key pair (RFC 8292), which the first node that needs it makes. Thread-safe. */
@Singleton
final class PushKeys {
  private final Sql sql;
  private volatile @Nullable VapidKeys keys;

  PushKeys(Sql sql) {
    this.sql = sql;
  }

  /** Call it outside any transaction, which could undo the row after the keys have been cached. */
  VapidKeys get() {
    VapidKeys known = keys;
    if (known == null) {
      VapidKeys fresh = VapidKeys.generate();
      sql.update(
          "insert into push_key values (true, ?, ?) on conflict do nothing",
          fresh.getX509PublicKey(),
          fresh.getPkcs8PrivateKey());
      known =
          sql.query(
                  "select public_key, private_key from push_key",
                  row -> VapidKeys.create(row.getString(1), row.getString(2)))
              .get(0);
      keys = known;
    }
    return known;
  }
}
