package dev.wardroom.account.session;

import dev.wardroom.platform.database.Sql;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Records a logout that revokes an identity provider's bearer tokens, which would otherwise work
 * until they expire.
 */
@Entity
public class EndedLogin extends PanacheEntityBase {
  /**
   * A session's id. A player's id, or {@link #idOfUser} for one who is deleted, revokes all tokens
   * issued to them before {@code endedAt}.
   */
  @Id String id;

  Instant endedAt;

  /** A hash, because a deleted player's subject must not stay in the database. */
  public static String idOfUser(String issuer, String subject) {
    return DigestUtils.sha256Hex("user " + issuer + " " + subject);
  }

  /** Uses SQL, because two requests may record the same logout at once. */
  public static void record(Sql sql, String id) {
    sql.update(
        "insert into ended_login values (?, now()) on conflict (id) do update set ended_at = now()",
        id);
  }
}
