package io.github.gpa4j.report.internal.record;

import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Loss;
import java.io.IOException;

/**
 * Something on its way to a sink.
 *
 * @param kind what to count it as if it never arrives
 * @param count how many of that kind it holds
 * @param delivery hands it over
 */
public record Entry(Loss kind, int count, Delivery delivery) {
    /** Hands an entry to a sink, on the writer's thread. */
    public interface Delivery {
        /** Hands it over. */
        void to(EntrySink sink) throws IOException;
    }
}
