package dev.wardroom.faults;

import dev.wardroom.faults.cluster.Wait;
import dev.wardroom.platform.Ids;
import dev.wardroom.testing.TestDatabase;
import java.time.Duration;

/**
 * A challenge that nobody answers, and that a jump of the clock must leave with its remaining time.
 * The crowd's games cannot show that: their turns are shorter than the grace after an outage.
 */
final class WaitingOffer implements AutoCloseable {
  private static final Duration LIFE = Duration.ofHours(1);

  /** Less than the smallest jump, and more than this check takes. */
  private static final Duration MARGIN = Duration.ofSeconds(100);

  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final String id = Ids.next();
  private final TestDatabase database;

  WaitingOffer(TestDatabase database) {
    this.database = database;
    database.run(
        """
        with idler as (
          insert into player (id, name, kind, folded_name, shape, folded_shape, created_at)
          select id, id, 'ACCOUNT', id, id, id, now() from (select ?::text as id) given returning id)
        insert into challenge (id, from_id, to_id, ruleset, rated, turn_seconds, expires_at)
        select id, id, id, 'CLASSIC', false, 86400, now() + ?::interval from idler""",
        id,
        LIFE.toString());
  }

  boolean keepsItsTime() {
    return Wait.within(
        PATIENCE,
        Duration.ofMillis(250),
        () ->
            !database
                .run(
                    "select id from challenge where id = ? and closed is null and expires_at - now() between ?::interval and ?::interval",
                    id,
                    LIFE.minus(MARGIN).toString(),
                    LIFE.plus(MARGIN).toString())
                .isEmpty());
  }

  @Override
  public void close() {
    database.run("delete from challenge where id = ?", id);
    database.run("delete from player where id = ?", id);
  }
}
