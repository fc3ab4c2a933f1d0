package dev.wardroom.platform.jobs;

import dev.wardroom.platform.error.Failures;
import java.util.Collection;
import java.util.function.Consumer;

/** Goes through the rows of a recurring task, so that no row can stop it. */
public final class Sweep {
  private Sweep() {}

  /**
   * Runs the work for each item, continuing past one that fails. Only a transient failure such as a
   * database outage, which would fail them all, stops the loop.
   */
  public static <T> void forEach(Collection<T> items, Consumer<T> work) {
    for (T item : items) {
      try {
        work.accept(item);
      } catch (RuntimeException e) {
        if (Failures.explain(e).isTransient()) {
          throw e;
        }
      }
    }
  }
}
