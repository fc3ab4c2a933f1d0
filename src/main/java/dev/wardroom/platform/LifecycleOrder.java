package dev.wardroom.platform;

/** Priorities of start-up and shutdown observers. Lower runs first, and the default is 2500. */
public final class LifecycleOrder {
  public static final int OPEN_DATABASE = 10;
  public static final int JOIN_CLUSTER = 20;
  public static final int START_JOBS = Integer.MAX_VALUE;

  public static final int REQUESTS = 5;
  public static final int JOBS = 10;
  public static final int WRITERS = 20;
  public static final int LEAVE_CLUSTER = 30;
  public static final int CLOSE_DATABASE = 9000;

  private LifecycleOrder() {}
}
