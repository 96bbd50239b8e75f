package io.github.gpa4j.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Frame;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CaptureTest {
    private final Game game = new Game();

    @AfterEach
    void closeGame() {
        game.close();
    }

    @Test
    void aCaptureReadsAsAFrame() {
        Frame frame = Capture.of("menu", game.measure(Duration.ofMillis(3))).asFrame(Platform.UNKNOWN);
        int scene = frame.sampleIndex("scene");
        int shadows = frame.sampleIndex("scene/shadows");
        int time = frame.counterIndex("gputime");

        assertThat(frame.parent(shadows)).isEqualTo(scene);
        assertThat(frame.value(scene, time)).isEqualTo(5e6);
        assertThat(frame.self(scene, time)).isEqualTo(2e6);
        assertThat(frame.intervalSample(1)).isEqualTo(shadows);
        assertThat(frame.gpuEnd(1) - frame.gpuStart(1)).isEqualTo(3_000_000);
        assertThat(frame.status(frame.sampleIndex("sky"), time)).isEqualTo(Value.Status.MISSING);
        assertThat(frame.value(scene, frame.counterIndex("Other"))).isNaN();
        assertThat(frame.snapshot()
                        .sample("scene/shadows")
                        .value("VerticesSubmitted")
                        .asDouble())
                .isEqualTo(300);
    }

    @Test
    void aNameWithASlashIsNotANestedSample() {
        Results results = game.gpa.measure(game.counters, pass -> {
            try (Sample slash = pass.beginSample("a/b")) {
                game.gpu.elapse(Duration.ofMillis(1));
            }
            try (Sample a = pass.beginSample("a");
                    Sample b = pass.beginSample("b")) {
                game.gpu.elapse(Duration.ofMillis(7));
            }
        });
        Capture capture = Capture.of("menu", results);

        assertThat(capture.names(0)).isEqualTo(List.of("a/b"));
        assertThat(capture.names(2)).isEqualTo(List.of("a", "b"));
        assertThat(results.child("a/b").value("GPUTime").asDouble()).isEqualTo(1e6);
        assertThat(results.sample("a/b").value("GPUTime").asDouble()).isEqualTo(7e6);
    }

    @Test
    void aProgramsOwnResultsReportAsOursDo() throws IOException {
        Results ours = game.measure(Duration.ofMillis(3));
        Results wrapper = (Results) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Results.class},
                (proxy, method, arguments) -> method.invoke(ours, arguments));

        for (Report.Format format : List.of(Report.Format.TEXT, Report.Format.CSV, Report.Format.TRACE)) {
            assertThat(Recordings.as(format, Report.of(wrapper))).isEqualTo(Recordings.as(format, Report.of(ours)));
        }
    }
}
