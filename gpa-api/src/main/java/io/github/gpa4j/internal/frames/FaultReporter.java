package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.sampling.PathNode;
import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Driver;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Reports each kind of fault on the frame path once. A repeat costs a bit test, and any thread may report. */
final class FaultReporter {
    private static final int MAX_NAMED_SAMPLES = 16;

    private final AtomicInteger reported = new AtomicInteger();
    private final Set<String> namedSamples = new HashSet<>();

    /** The kinds, each with its message. */
    enum Kind {
        WRONG_THREAD("The frame profiler was called from a thread other than its context's; such calls are ignored."),
        WRONG_CONTEXT(
                "The frame profiler was called while its native context was not current; such frames are dropped."),
        DRIVER("The driver failed under the frame profiler; the frames that this spoils are dropped."),
        TOO_MANY("A frame has more samples, or deeper ones, than the frame profiler takes; the surplus counts towards"
                + " the enclosing sample, if there is one, and too many make the frame suspect."
                + " Check that each is closed and that endFrame() is called."),
        NEVER_ARRIVED("The results of a frame never arrived; its values are missing.");

        private final String message;

        Kind(String message) {
            this.message = message;
        }
    }

    void report(Kind kind) {
        report(kind, null);
    }

    void report(Kind kind, @Nullable Throwable cause) {
        int bit = 1 << kind.ordinal();
        for (int seen = reported.get(); (seen & bit) == 0; seen = reported.get()) {
            if (reported.compareAndSet(seen, seen | bit)) {
                Log.warn(kind.message, cause);
            }
        }
    }

    /** Returns whether calls to the GPU can be made now, and reports it if not. */
    boolean checkCurrent(Driver driver) {
        try {
            if (driver.current()) {
                return true;
            }
            report(Kind.WRONG_CONTEXT);
        } catch (RuntimeException | LinkageError failure) {
            report(Kind.DRIVER, failure);
        }
        return false;
    }

    /** Names a sample that was misused, with a clause that says how. Call it on the render thread. */
    void unbalanced(PathNode sample, String how) {
        if (namedSamples.size() < MAX_NAMED_SAMPLES && namedSamples.add(sample.path())) {
            Log.warn("Sample '" + Names.printable(sample.path()) + "' " + how
                    + ". Close each sample once, within its frame. Frames where this happens are marked as suspect.");
        }
    }
}
