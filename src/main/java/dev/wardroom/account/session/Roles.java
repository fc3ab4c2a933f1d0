package dev.wardroom.account.session;

/**
 * The names to use in {@code @RolesAllowed}. Each is the id of an {@link Access} rule, and an
 * identity has the role of every rule that its session meets. An admin therefore has all four.
 */
public final class Roles {
  /** A guest or an account, but not a bot. */
  public static final String PERSON = "person";

  public static final String ACCOUNT = "account";
  public static final String MODERATOR = "moderator";
  public static final String ADMIN = "admin";

  private Roles() {}
}
