package io.github.gpa4j.core.statemachine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Backend;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.testkit.statemachine.Subject;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The mock, with two events that need a pass each, and every fault that can be injected into it. */
final class MockSubject implements Subject {
    private final MockBackend mock = MockBackend.generic();
    private final Rig rig = Rig.of(mock)
            .hardware(new Hardware(
                    null,
                    null,
                    List.of(new Block("A", 2, Limits.of(1), Coverage.perCopy(2), 0, List.of())),
                    Map.of(),
                    ""));
    private boolean current = true;
    private boolean contextLost;
    private boolean resultsLost;
    private boolean driverFailed;

    @Override
    public Backend backend() {
        return rig;
    }

    @Override
    public List<String> hardwareCounters() {
        return List.of("A.0", "A.1");
    }

    @Override
    public int draw(int vertices) {
        mock.count("VerticesSubmitted", vertices).elapse(Duration.ofMillis(1));
        return vertices;
    }

    @Override
    public void swap() {
        mock.swapBuffers();
    }

    @Override
    public Duration finish() {
        mock.finish();
        return Duration.ZERO;
    }

    @Override
    public void injectFault(int which) {
        Rig.Call[] calls = {
            Rig.Call.NEW_TRACK,
            Rig.Call.BEGIN,
            Rig.Call.CUT,
            Rig.Call.END,
            Rig.Call.PENDING,
            Rig.Call.READ,
            Rig.Call.RELEASE
        };
        switch (which % 16) {
            case 0 -> {
                mock.loseContext();
                contextLost = true;
                resultsLost = true;
            }
            case 1, 2 -> {
                mock.loseResults();
                resultsLost = true;
            }
            case 3, 4 -> mock.resetClock();
            // A GPU works in order, so what is in flight arrives before the latency can fall.
            case 5, 6, 7 -> mock.finish().latency(which % 3);
            case 8 -> setCurrent(false);
            default -> {
                rig.failNext(calls[which % calls.length], new IllegalStateException(FAULT));
                driverFailed = true;
            }
        }
    }

    private void setCurrent(boolean now) {
        current = now;
        rig.current(now);
    }

    @Override
    public void makeCurrent() {
        setCurrent(true);
    }

    @Override
    public boolean current() {
        return current;
    }

    @Override
    public boolean contextLost() {
        return contextLost;
    }

    @Override
    public boolean resultsLost() {
        return resultsLost;
    }

    @Override
    public boolean driverFailed() {
        return driverFailed;
    }

    @Override
    public void checkClosed() {
        assertThat(rig.closed()).isTrue();
        assertThat(rig.liveTracks()).isZero();
        assertThat(rig.debugDepth()).isZero();
        assertThat(rig.callsWithoutContext()).isZero();
    }
}
