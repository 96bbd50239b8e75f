package io.github.gpa4j;

import java.time.Duration;
import java.util.Optional;

/**
 * One measurement of a repeatable workload: {@link CounterSet#passCount} passes, then {@link #end}, then the results.
 * It may span buffer swaps. A call out of order throws {@link IllegalStateException} and changes nothing.
 */
public interface Session extends AutoCloseable {
    /** Begins the next pass. */
    Pass beginPass();

    /** Ends the session after its last pass and submits the work. Another session may then begin. */
    void end();

    /** Returns the results if the GPU has finished. Never waits. */
    Optional<Results> poll();

    /**
     * Waits for the results.
     *
     * @throws GpaException naming the sample that is late; the session can be awaited again
     */
    Results await(Duration timeout);

    /** Frees the session, at whatever point it stands. Results already returned stay valid. */
    @Override
    void close();
}
