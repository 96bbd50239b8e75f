package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.agent.internal.gpu.GpuSampler;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Which counters are asked for. Another thread may ask for others, and the render thread changes to them. */
public final class CounterChoice {
    private static final long PATIENCE_SECONDS = 5;

    private final AtomicReference<@Nullable Request> pending = new AtomicReference<>();
    private volatile List<String> names;

    CounterChoice(List<String> names) {
        this.names = names;
    }

    /** Returns their names and patterns. */
    public List<String> names() {
        return names;
    }

    /**
     * Waits for the render thread to change to other counters, and returns a sentence that says what is read now.
     *
     * @throws IllegalStateException if the counters stay as they were, saying why
     */
    String change(List<String> wanted) {
        Request request = new Request(wanted, new CompletableFuture<>());
        pending.set(request);
        CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS).execute(() -> {
            if (pending.compareAndSet(request, null)) {
                request.refuse("no frame could take new ones in " + PATIENCE_SECONDS + " seconds. Try again while"
                        + " the game draws, and no capture or experiment is under way.");
            }
        });
        try {
            return request.answer().join();
        } catch (CompletionException refused) {
            throw new IllegalStateException(
                    Objects.requireNonNull(refused.getCause()).getMessage(), refused);
        }
    }

    /** Call between frames. Makes the change that was asked for, if there is one, and returns whether there was. */
    boolean applyTo(GpuSampler gpu, long frame) {
        Request request = pending.get();
        if (request == null || gpu.isBusy() || !pending.compareAndSet(request, null)) {
            return false;
        }
        try {
            String outcome = gpu.changeCounters(request.names(), frame);
            names = request.names();
            request.answer().complete(outcome);
        } catch (IllegalArgumentException | GpaException refused) {
            request.refuse(String.valueOf(refused.getMessage()));
        } finally {
            // Does nothing after an answer, and keeps any other fault from leaving the caller waiting.
            request.refuse("the agent failed to change them.");
        }
        return true;
    }

    private record Request(List<String> names, CompletableFuture<String> answer) {
        void refuse(String reason) {
            answer.completeExceptionally(new IllegalStateException("The counters stay as they were: " + reason));
        }
    }
}
