package dev.wardroom.history;

import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.Page;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.TypedQuery;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One leaderboard: the rows of an entity that meet a condition, in order.
 *
 * @param condition in HQL, with named parameters
 */
record Ranking<T extends Ranked>(
    Class<T> entity, String condition, Map<String, Object> parameters) {

  private static final String NOT_BANNED =
      "playerId not in (select p.id from PlayerRow p where p.banReason is not null)";

  Page<T> page(Optional<Cursor> after, int size) {
    Cursor from = after.orElse(new Cursor(Double.MAX_VALUE, ""));
    List<T> rows =
        query("", "(score, playerId) < (:score, :id) order by score desc, playerId desc", entity)
            .setParameter("score", from.key())
            .setParameter("id", from.id())
            .setMaxResults(size + 1)
            .getResultList();
    return Page.cut(rows, size, Ranked::position);
  }

  Optional<T> rowOf(String playerId) {
    return query("", "playerId = :id", entity).setParameter("id", playerId).getResultList().stream()
        .findAny();
  }

  long rankOf(T row) {
    return 1
        + query("select count(*) ", "(score, playerId) > (:score, :id)", Long.class)
            .setParameter("score", row.position().key())
            .setParameter("id", row.position().id())
            .getSingleResult();
  }

  private <R> TypedQuery<R> query(String select, String rest, Class<R> result) {
    var query =
        Panache.getEntityManager()
            .createQuery(
                select
                    + "from "
                    + entity.getSimpleName()
                    + " where "
                    + NOT_BANNED
                    + " and "
                    + condition
                    + " and "
                    + rest,
                result);
    parameters.forEach(query::setParameter);
    return query;
  }
}
