package io.github.gpa4j.benchmarks;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.report.Recorder;
import io.github.gpa4j.report.Report;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Reading streams: the page of an hour at 60 frames a second against that of six minutes. It should take ten times as
 * long, and hold about the same heap.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
@Fork(value = 1, jvmArgsAppend = "-Xmx128m")
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class ReportBenchmark {
    private static final int SIX_MINUTES = 21_600;
    private static final int AN_HOUR = 10 * SIX_MINUTES;
    private static final List<String> PASSES = List.of("shadows", "opaque", "water", "post");
    private static final int HEAP_READINGS = 20;

    private Path shortRun;
    private Path longRun;

    /** Records a short run on the mock, and repeats its frames for the others. */
    @Setup
    public void record() throws IOException {
        Path seed = Files.createTempFile("gpa4j-", ".gpa");
        MockBackend gpu = MockBackend.generic();
        Random jitter = new Random(1);
        try (GpaContext gpa = GpaContext.open(gpu);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesSubmitted"));
                Recorder recorder = Recorder.toFile(gpa, seed)) {
            // Few enough for the recorder's ring, since the mock plays far faster than a disk writes.
            for (int frame = 0; frame < SIX_MINUTES / 10; frame++) {
                for (String pass : PASSES) {
                    try (Sample sample = profiler.beginSample(pass)) {
                        gpu.elapse(Duration.ofNanos(3_000_000 + jitter.nextInt(2_000_000)));
                    }
                }
                gpu.swapBuffers();
                profiler.endFrame();
                profiler.await(Duration.ofSeconds(10), recorder);
            }
        }
        List<String> lines = Files.readAllLines(seed);
        Files.delete(seed);
        shortRun = repeat(lines, SIX_MINUTES);
        longRun = repeat(lines, AN_HOUR);
    }

    private static Path repeat(List<String> lines, int count) throws IOException {
        Map<Boolean, List<String>> isFrame =
                lines.stream().collect(Collectors.partitioningBy(line -> line.startsWith("{\"type\":\"frame\"")));
        List<String> frames = Objects.requireNonNull(isFrame.get(true));
        Stream<String> repeated = IntStream.range(0, count).mapToObj(i -> frames.get(i % frames.size()));
        Stream<String> all = Stream.concat(Objects.requireNonNull(isFrame.get(false)).stream(), repeated);
        Path file = Files.createTempFile("gpa4j-", ".gpa");
        try (Writer out = Files.newBufferedWriter(file)) {
            for (Iterator<String> line = all.iterator(); line.hasNext(); ) {
                out.append(line.next()).append('\n');
            }
        }
        return file;
    }

    /** Deletes the recordings. */
    @TearDown
    public void delete() throws IOException {
        Files.delete(shortRun);
        Files.delete(longRun);
    }

    /** The baseline. */
    @Benchmark
    public Object pageOfSixMinutes() throws IOException {
        return Report.of(shortRun).write(Report.Format.HTML, Writer.nullWriter());
    }

    /** Ten times the frames. */
    @Benchmark
    public Object pageOfAnHour() throws IOException {
        return Report.of(longRun).write(Report.Format.HTML, Writer.nullWriter());
    }

    /** The baseline for the heap. Its time means nothing, as it forces collections. */
    @Benchmark
    @Measurement(iterations = 1)
    public void heapOfSixMinutes(Heap heap) throws IOException {
        heap.watch(shortRun);
    }

    /** The heap for ten times the frames. */
    @Benchmark
    @Measurement(iterations = 1)
    public void heapOfAnHour(Heap heap) throws IOException {
        heap.watch(longRun);
    }

    /** The most heap that is alive after a collection, at even steps of the work. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Heap {
        /** The figure that JMH reports. */
        public long liveKibibytes;

        private int readings;

        /** Starts afresh. */
        @Setup(Level.Iteration)
        public void reset() {
            liveKibibytes = 0;
            readings = 0;
        }

        void watch(Path recording) throws IOException {
            Report.of(recording).withProgress(this::read).write(Report.Format.HTML, Writer.nullWriter());
        }

        private void read(double done) {
            if (done * HEAP_READINGS >= readings + 1) {
                readings++;
                System.gc();
                long used =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
                liveKibibytes = Math.max(liveKibibytes, used >> 10);
            }
        }
    }
}
