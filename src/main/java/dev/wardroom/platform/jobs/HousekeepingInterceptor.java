package dev.wardroom.platform.jobs;

import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.Priority;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InvocationContext;
import org.jspecify.annotations.Nullable;

/** Implements {@link Housekeeping}. It runs outside a transaction, to see a commit that fails. */
@Housekeeping
@Interceptor
@Priority(Interceptor.Priority.PLATFORM_BEFORE)
final class HousekeepingInterceptor {
  private final Jobs jobs;

  HousekeepingInterceptor(Jobs jobs) {
    this.jobs = jobs;
  }

  @AroundInvoke
  @Nullable Object runAsJob(InvocationContext call) {
    jobs.scheduled(call.getMethod().getAnnotation(Scheduled.class).identity()).run(call::proceed);
    return null;
  }
}
