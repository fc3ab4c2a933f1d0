package dev.wardroom.platform.database;

import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.ArrayList;
import java.util.List;

/** Defers actions, such as notifications, until the current transaction has committed. */
@Singleton
public final class AfterCommit {
  private final TransactionSynchronizationRegistry transactions;

  AfterCommit(TransactionSynchronizationRegistry transactions) {
    this.transactions = transactions;
  }

  /** Actions run in the order given, on the committing thread, and must not use the database. */
  public void run(Runnable action) {
    Actions actions = (Actions) transactions.getResource(this);
    if (actions == null) {
      actions = new Actions(new ArrayList<>());
      transactions.putResource(this, actions);
      transactions.registerInterposedSynchronization(actions);
    }
    actions.pending().add(action);
  }

  private record Actions(List<Runnable> pending) implements Synchronization {
    @Override
    public void beforeCompletion() {}

    @Override
    public void afterCompletion(int status) {
      if (status == Status.STATUS_COMMITTED) {
        pending.forEach(Runnable::run);
      }
    }
  }
}
