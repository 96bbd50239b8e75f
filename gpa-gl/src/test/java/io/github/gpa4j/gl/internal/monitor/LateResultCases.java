package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.testkit.Allocations;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** A GPU whose results come three submissions late. */
class LateResultCases extends OnGl {
    @Test
    void pollingNeitherWaitsNorAllocates() {
        Monitors monitors = openMonitors();
        Block grbm = monitors.hardware(PlainFormulas.SHIPPED).blocks().stream()
                .filter(block -> block.name().equals("GRBM"))
                .findFirst()
                .orElseThrow();
        SpanSource.Plan selection = monitors.prepare(new PassRequest(List.of(new Event(grbm, 3))));
        SpanSource track = selection.newSource();
        Total total = new Total();
        Runnable frame = () -> {
            track.begin(selection);
            for (int span = 0; span < 4; span++) {
                track.beginSpan(span);
                draw(1);
            }
            track.end();
            while (track.pendingSpan() >= 0) {
                total.latePolls++;
                draw(1);
                GL33C.glFlush();
            }
            track.read(total);
            total.frames++;
        };
        frame.run();
        long waits = countingGpu("waits");
        assertThat(Allocations.inSteadyState(50, frame)).isZero();
        assertThat(countingGpu("waits")).isEqualTo(waits);
        assertThat(total.latePolls).isPositive();
        assertThat(total.sum).isEqualTo(total.frames * 4 * PER_DRAW);
        track.release(true);
        monitors.close(true);
    }

    private static final class Total implements Readings {
        private double sum;
        private int frames;
        private int latePolls;

        @Override
        public void add(int span, int input, int reading, double value) {
            sum += value;
        }

        @Override
        public void timestamp(int boundary, long nanos) {
            throw new AssertionError("a timestamp");
        }

        @Override
        public void duration(int span, long nanos) {
            throw new AssertionError("a duration");
        }

        @Override
        public void doubt(int span, int input, Value.Status status, String reason) {
            throw new AssertionError(reason);
        }

        @Override
        public void state(int span, String counter, double value, Value.Status status, String reason) {
            throw new AssertionError(counter);
        }
    }
}
