package dev.wardroom.faults.crowd;

import dev.wardroom.platform.Ids;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Makes players and sessions by SQL, because hashing a thousand passwords takes minutes. */
final class Roll {
  private static final String INSERT =
      """
      with given as (
        select * from unnest(?::text[], ?::text[], ?::text[], ?::text[]) as given (id, name, token, kind)),
      players as (
        insert into player (id, name, kind, folded_name, shape, folded_shape, created_at)
        select id, name, kind, name, name, name, now() from given)
      insert into session (id, token_hash, player_id, method, created_at)
      select id, encode(sha256(token::bytea), 'hex'), id,
             case kind when 'GUEST' then 'GUEST' else 'PASSWORD' end, now()
      from given""";

  private final List<User> users = new ArrayList<>();
  private final List<String> kinds = new ArrayList<>();
  private final Supplier<TestDatabase> database;
  private int saved;

  Roll(Supplier<TestDatabase> database) {
    this.database = database;
  }

  /** A player who can connect once the roll is saved. */
  User add(boolean account) {
    String name = String.format(Locale.ROOT, "sailor%05d", users.size());
    User user = new User(Ids.next(), name, Ids.next() + Ids.next());
    users.add(user);
    kinds.add(account ? "ACCOUNT" : "GUEST");
    return user;
  }

  void save() {
    List<User> fresh = users.subList(saved, users.size());
    database
        .get()
        .run(
            INSERT,
            fresh.stream().map(User::id).toArray(String[]::new),
            fresh.stream().map(User::name).toArray(String[]::new),
            fresh.stream().map(User::token).toArray(String[]::new),
            kinds.subList(saved, kinds.size()).toArray(String[]::new));
    saved = users.size();
  }
}
