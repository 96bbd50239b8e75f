package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.CounterSet;
import java.time.Duration;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The options of a benchmark.
 *
 * @param precision the precision to stop at
 * @param timeLimit when to stop anyway
 * @param counters what else to read, or null
 * @param progress receives the share of the time limit that is used
 */
public record Settings(
        double precision, Duration timeLimit, @Nullable CounterSet counters, DoubleConsumer progress) {}
