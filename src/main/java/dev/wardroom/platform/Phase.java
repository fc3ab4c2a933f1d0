package dev.wardroom.platform;

/** The order of start-up and shutdown observers. Those with no priority have 2500. */
public final class Phase {
  public static final int OPEN_DATABASE = 10;
  public static final int JOIN_CLUSTER = 20;

  public static final int JOBS = 10;
  public static final int WRITERS = 20;
  public static final int LEAVE_CLUSTER = 30;
  public static final int CLOSE_DATABASE = 9000;

  private Phase() {}
}
