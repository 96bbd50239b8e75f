package io.github.gpa4j.report.internal.format;

import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.report.internal.model.Loss;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What a recorder has dropped, and its first failure. Safe on any thread; counting never waits or allocates. */
public final class Losses {
    private final AtomicLongArray counts = new AtomicLongArray(Loss.values().length);
    private final AtomicReference<@Nullable String> failure = new AtomicReference<>();

    /** Counts dropped entries. */
    public void add(Loss kind, long count) {
        counts.addAndGet(kind.ordinal(), count);
    }

    /** Returns how many entries of a kind were dropped. */
    public long of(Loss kind) {
        return counts.get(kind.ordinal());
    }

    /** Keeps and logs a failure, if it is the first. */
    public void fail(String message) {
        if (failure.compareAndSet(null, message)) {
            Log.warn(message);
        }
    }

    /** Returns the first failure. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure.get());
    }
}
