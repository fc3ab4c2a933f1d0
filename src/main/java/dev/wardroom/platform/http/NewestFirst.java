package dev.wardroom.platform.http;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.List;
import java.util.function.Function;

/** Pages through entities that have a {@code createdAt} and an {@code id}. */
public final class NewestFirst {
  private NewestFirst() {}

  /** Returns one page of the rows that meet an HQL condition. */
  public static <T> Page<T> page(
      Class<T> entity, String condition, Paging paging, Function<T, Cursor> position) {
    Cursor before = paging.start().orElse(Cursor.LATEST);
    List<T> rows =
        Panache.getEntityManager()
            .createQuery(
                "from "
                    + entity.getSimpleName()
                    + " where "
                    + condition
                    + " and (createdAt, id) < (?1, ?2) order by createdAt desc, id desc",
                entity)
            .setParameter(1, before.time())
            .setParameter(2, before.id())
            .setMaxResults(paging.size() + 1)
            .getResultList();
    return Page.cut(rows, paging.size(), position);
  }
}
