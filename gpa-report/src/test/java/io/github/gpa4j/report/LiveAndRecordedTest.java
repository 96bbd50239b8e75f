package io.github.gpa4j.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays random games on the mock, and holds the report of each one's recording against its live statistics. */
class LiveAndRecordedTest {
    private static final int GAMES = 40;
    private static final List<String> NAMES = List.of("a", "b", "a/b", "b/a");
    private static final List<String> SHARES = List.of("TexUnitBusy", "PSVALUBusy", "PSBusy");

    private final Set<FrameStatistics.Limit> limitsSeen = EnumSet.noneOf(FrameStatistics.Limit.class);
    private final StringBuilder tablesSeen = new StringBuilder();

    @Test
    void theyAgree(@TempDir Path folder) throws IOException {
        for (int seed = 0; seed < GAMES; seed++) {
            Path file = folder.resolve(seed + ".gpa");
            FrameStatistics live = new RandomGame(new Random(seed * 7919L)).play(file);
            Summary recorded = Summary.of(RecordingFile.at(file), done -> {});

            assertAgree("seed " + seed, live, recorded);
            limitsSeen.add(live.limit());
            tablesSeen.append(live);
        }
        // The games must reach the cases in which the two could part.
        assertThat(limitsSeen).containsAll(EnumSet.allOf(FrameStatistics.Limit.class));
        assertThat(tablesSeen).contains("a\\/b", "(TexUnitBusy ~", ") and ", "too low");
    }

    @Test
    void aFrameWithTooManySamplesStaysOutOfBoth(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("crowded.gpa");
        MockBackend gpu = MockBackend.of("vega10");
        FrameStatistics live;
        try (GpaContext gpa = GpaContext.open(gpu);
                Recorder recorder = Recorder.toFile(gpa, file)) {
            FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"), FrameOptions.defaults());
            for (int runs : new int[] {1, 32_769}) {
                for (int run = 0; run < runs; run++) {
                    try (Sample sample = profiler.beginSample("a")) {
                        gpu.elapseCpu(Duration.ofNanos(100));
                    }
                }
                profiler.endFrame();
            }
            profiler.await(Duration.ofMinutes(1), recorder);
            live = profiler.statistics();
        }

        assertThat(live.cpuTime("a").count()).isEqualTo(1);
        assertAgree("too many samples", live, Summary.of(RecordingFile.at(file), done -> {}));
    }

    private static void assertAgree(String game, FrameStatistics live, Summary recorded) {
        assertThat(recorded.warnings()).as(game).isEmpty();
        assertThat(recorded.frames().count()).as(game).isEqualTo(live.frameCount());
        assertThat(recorded.verdict().map(Verdict::sentence)).as(game).hasValue(live.verdict());
        assertAgree(game, live.frameTime(), recorded.frames().frameTime());
        SampleTree tree = recorded.trees().get(0);
        assertThat(tree.samples().stream().map(SampleTree.Branch::path))
                .as(game)
                .doesNotHaveDuplicates()
                .isEqualTo(live.paths());
        for (SampleTree.Branch sample : tree.samples()) {
            String path = sample.path();
            String where = game + ", " + path;
            assertThat(tree.busiestUnit(sample)).as(where).isEqualTo(live.busiestUnit(path));
            assertAgree(where, live.cpuTime(path), sample.inclusive(SampleFigure.CPU_TIME.counter()));
            List<SampleFigure> figures = SampleFigure.shownWith(tree.counters());
            if (figures.contains(SampleFigure.GPU_WAITING)) {
                assertAgree(where, live.gpuWaiting(path), sample.inclusive(SampleFigure.GPU_WAITING.counter()));
            }
            for (Counter counter : tree.counters().subList(0, tree.counters().size() - figures.size())) {
                assertAgree(where + ", " + counter.name(), live.of(path, counter.name()), sample.inclusive(counter));
            }
        }
    }

    private static void assertAgree(String what, FrameStatistics.Distribution live, Distribution recorded) {
        assertThat(List.of(recorded.count(), recorded.leftOut(), recorded.estimated(), recorded.figures()))
                .as(what)
                .isEqualTo(List.of(
                        (long) live.count(),
                        (long) live.missing(),
                        live.estimated(),
                        List.of(live.mean(), live.median(), live.p95(), live.p99(), live.max())));
    }

    /** A game with its own balance of work, whose frames differ and now and then go wrong. */
    private static final class RandomGame {
        private final Random random;
        private final MockBackend gpu = MockBackend.of("vega10");
        private final int gpuMicros;
        private final int cpuMicros;
        private final int idleMicros;
        private final boolean hardware;

        RandomGame(Random random) {
            this.random = random;
            gpuMicros = pick(List.of(20, 2000));
            cpuMicros = pick(List.of(20, 2000));
            idleMicros = pick(List.of(1, 1, 50_000));
            hardware = random.nextBoolean();
        }

        FrameStatistics play(Path file) throws IOException {
            if (random.nextBoolean()) {
                gpu.submitEagerly();
            }
            List<String> enabled = new ArrayList<>(pick(List.of(List.of("GPUTime"), List.of("VerticesSubmitted"))));
            enabled.addAll(hardware ? SHARES : List.of());
            try (GpaContext gpa = GpaContext.open(gpu);
                    Recorder recorder = Recorder.toFile(gpa, file)) {
                CounterSet counters = gpa.enable(enabled.toArray(String[]::new));
                FrameProfiler profiler = gpa.profileFrames(
                        counters, FrameOptions.defaults().withHardwareInterval(1 + random.nextInt(4)));
                for (int frames = 10 + random.nextInt(30); frames > 0; frames--) {
                    frame(profiler);
                    profiler.poll(recorder);
                }
                profiler.await(Duration.ofMinutes(1), recorder);
                return profiler.statistics();
            }
        }

        private void frame(FrameProfiler profiler) {
            for (int samples = random.nextInt(6); samples > 0; samples--) {
                sample(profiler, "", 2);
            }
            if (random.nextInt(20) == 0) {
                profiler.beginSample("left open");
            }
            gpu.swapBuffers().elapseCpu(upTo(idleMicros));
            profiler.endFrame();
        }

        private void sample(FrameProfiler profiler, String above, int levels) {
            String name = pick(NAMES);
            for (String share : hardware ? SHARES : List.<String>of()) {
                Value.Status status = pick(List.of(Value.Status.values()));
                String reason = status == Value.Status.MEASURED ? "" : "scripted";
                gpu.sample(above + name).reads(share, 100 * random.nextDouble(), status, reason);
            }
            try (Sample sample = profiler.beginSample(name)) {
                gpu.elapse(upTo(gpuMicros)).elapseCpu(upTo(cpuMicros)).count("VerticesSubmitted", random.nextInt(99));
                switch (random.nextInt(100)) {
                    case 0 -> gpu.resetClock();
                    case 1 -> gpu.jumpClock(Duration.ofDays(1));
                    default -> {}
                }
                if (levels > 1 && random.nextBoolean()) {
                    sample(profiler, above + name + "/", levels - 1);
                }
            }
        }

        private Duration upTo(int micros) {
            return Duration.ofNanos(random.nextInt(micros * 1000));
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
