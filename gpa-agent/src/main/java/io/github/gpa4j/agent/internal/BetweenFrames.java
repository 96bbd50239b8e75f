package io.github.gpa4j.agent.internal;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs short actions right after a buffer swap, so that an interval holds whole frames. */
final class BetweenFrames {
    private final Duration patience;
    private volatile @Nullable FutureTask<?> pending;

    BetweenFrames(Duration patience) {
        this.patience = patience;
    }

    /** Called by the render thread after each swap. */
    void reached() {
        FutureTask<?> action = pending;
        if (action != null) {
            action.run();
        }
    }

    /** Waits for the render thread to run the action, and runs it here if no frame ends in time. */
    synchronized <T> T call(Callable<T> action) {
        // A task runs once, whichever thread gets to it first.
        FutureTask<T> task = new FutureTask<>(action);
        pending = task;
        try {
            try {
                return task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException noFrames) {
                task.run();
                return task.get();
            }
        } catch (ExecutionException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        } finally {
            pending = null;
        }
    }
}
