package io.github.gpa4j.testkit.statemachine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Session;
import io.github.gpa4j.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a session should do, and what it should then have measured. It follows one real session. */
final class SessionModel {
    enum State {
        BETWEEN_PASSES,
        IN_PASS,
        ENDED,
        CLOSED
    }

    final Session session;
    final int passCount;
    final Deque<OpenSample> open = new ArrayDeque<>();
    final Map<String, Double> vertices = new HashMap<>();
    State state = State.BETWEEN_PASSES;

    @Nullable
    Pass pass;

    int passesBegun;
    boolean delivered;

    record OpenSample(String path, Sample handle) {}

    SessionModel(Session session, int passCount) {
        this.session = session;
        this.passCount = passCount;
    }

    Pass pass() {
        return Objects.requireNonNull(pass);
    }

    boolean recording() {
        return state == State.BETWEEN_PASSES || state == State.IN_PASS;
    }

    void opened(String name, Sample handle) {
        String path = open.isEmpty() ? name : open.element().path() + "/" + name;
        open.push(new OpenSample(path, handle));
        if (passesBegun == 1) {
            vertices.putIfAbsent(path, 0.0);
        }
    }

    /** Counts are read in the first pass. */
    void drew(double amount) {
        if (state == State.IN_PASS && passesBegun == 1) {
            open.forEach(sample -> vertices.merge(sample.path(), amount, Double::sum));
        }
    }

    void check(Results results, boolean contextLost) {
        vertices.forEach((path, expected) -> {
            Value value = results.sample(path).value("VerticesSubmitted");
            if (value.status() == Value.Status.MISSING) {
                assertThat(contextLost).as(value.reason()).isTrue();
            } else {
                assertThat(value.asDouble()).isEqualTo(expected);
            }
        });
        delivered = true;
    }
}
