package io.github.gpa4j.checks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Frame;
import io.github.gpa4j.testkit.statemachine.Calls;
import io.github.gpa4j.testkit.statemachine.Machine;
import io.github.gpa4j.testkit.statemachine.Subject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import net.jqwik.api.state.ActionChain;

/** The state machine on a real driver. The properties {@code api} and {@code counters} say what to run it on. */
class StateMachineCases {
    private static final List<String> FAULTS = new CopyOnWriteArrayList<>();
    private static Gpu gpu;
    private static List<Long> gamesOwnObjects;

    @BeforeContainer
    static void open() {
        gpu = Gpu.open(System.getProperty("api"), FAULTS::add);
        gamesOwnObjects = objects();
    }

    @AfterContainer
    static void close() {
        gpu.close();
        assertThat(FAULTS).isEmpty();
    }

    @Property(seed = "3", tries = 30, shrinking = ShrinkingMode.OFF)
    void sessionsKeepToTheModel(@ForAll("mostlySessions") ActionChain<Machine> chain) {
        chain.run().closeAndCheck();
    }

    @Property(seed = "4", tries = 30, shrinking = ShrinkingMode.OFF)
    void framesKeepToTheModel(@ForAll("mostlyFrames") ActionChain<Machine> chain) {
        chain.run().closeAndCheck();
    }

    @Provide
    Arbitrary<ActionChain<Machine>> mostlySessions() {
        return Calls.of(RealSubject::new, 6, 1);
    }

    @Provide
    Arbitrary<ActionChain<Machine>> mostlyFrames() {
        return Calls.of(RealSubject::new, 1, 6);
    }

    private static List<Long> objects() {
        List<Long> counts = new ArrayList<>();
        try {
            for (Resource resource : gpu.resources()) {
                counts.add(resource.gauge().inUse());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return counts;
    }

    private static final class RealSubject implements Subject {
        @Override
        public Backend backend() {
            return gpu.backend();
        }

        @Override
        public List<String> hardwareCounters() {
            return List.of(System.getProperty("counters").split(","));
        }

        @Override
        public int draw(int number) {
            gpu.draw();
            return Gpu.verticesPerDraw();
        }

        @Override
        public void drawOverlay() {
            gpu.drawOverlay();
        }

        @Override
        public void swap() {
            gpu.swap();
        }

        @Override
        public Duration finish() {
            gpu.finish();
            return Duration.ofMinutes(1);
        }

        @Override
        public void show(Frame frame) {
            gpu.show(frame);
        }

        @Override
        public void checkClosed() {
            gpu.contextClosed();
            gpu.finish();
            assertThat(FAULTS).isEmpty();
            assertThat(objects()).isEqualTo(gamesOwnObjects);
        }
    }
}
