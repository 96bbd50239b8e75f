package io.github.gpa4j.examples;

import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.report.Recorder;
import io.github.gpa4j.report.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;

/**
 * Lesson: leave a recorder on, and look at the run afterwards. The recorder is just another consumer of frames, and
 * writes them on a thread of its own. The game here is played on the mock, so that it runs anywhere.
 */
public final class RecordAndReport {
    static final int FRAMES = 900;
    /** The game rebuilds its shadow maps in this frame: the spike to find in the report. */
    static final int SLOW_FRAME = 613;

    private final MockBackend gpu = MockBackend.of("navi21").latency(2);
    private final Random jitter = new Random(1);

    private RecordAndReport() {}

    /** Writes {@code game.gpa} and {@code game.html} into the folder given, or the current one. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args.length > 0 ? args[0] : "");
        Path recording = folder.resolve("game.gpa");
        new RecordAndReport().play(recording);

        Report report = Report.of(recording);
        report.write(Report.Format.HTML, folder.resolve("game.html"));
        report.write(Report.Format.TEXT, new PrintWriter(System.out, false, StandardCharsets.UTF_8));
    }

    private void play(Path recording) throws IOException {
        FrameOptions options = FrameOptions.defaults().withHardwareInterval(16).withMemoryInterval(10);
        try (GpaContext gpa = GpaContext.open(gpu);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "TexUnitBusy", "PSBusy"), options);
                Recorder recorder = Recorder.toFile(gpa, recording)) {
            scriptBusyUnits();
            for (int frame = 0; frame < FRAMES; frame++) {
                render(profiler, frame);
                gpu.swapBuffers();
                profiler.endFrame();
                profiler.poll(recorder);
            }
            // The last frames are still on the GPU.
            gpu.finish();
            profiler.await(Duration.ofSeconds(1), recorder);
        }
    }

    private void render(Sampler sampler, int frame) {
        gpu.elapseCpu(Duration.ofMillis(2));
        double crowd = 1 + 0.25 * Math.sin(frame / 70.0);
        try (Sample scene = sampler.beginSample("scene")) {
            draw(sampler, "shadows", frame == SLOW_FRAME ? 16 : 1.8);
            draw(sampler, "opaque", 4.5 * crowd);
            draw(sampler, "water", 2.2);
        }
        draw(sampler, "post", 1.6);
        gpu.memory(MemorySnapshot.Figure.USED, (900 + 40L * (frame / 150)) << 20);
    }

    private void draw(Sampler sampler, String name, double millis) {
        try (Sample sample = sampler.beginSample(name)) {
            gpu.elapse(Duration.ofNanos(Math.round(millis * 1e6 * (1 + 0.03 * jitter.nextGaussian()))));
            gpu.elapseCpu(Duration.ofNanos(Math.round(9e5 * (1 + 0.1 * jitter.nextGaussian()))));
        }
    }

    private void scriptBusyUnits() {
        gpu.sample("scene").reads("TexUnitBusy", 52).reads("PSBusy", 66);
        gpu.sample("scene/shadows").reads("TexUnitBusy", 9).reads("PSBusy", 24);
        gpu.sample("scene/opaque").reads("TexUnitBusy", 51).reads("PSBusy", 83);
        gpu.sample("scene/water").reads("TexUnitBusy", 91).reads("PSBusy", 64);
        gpu.sample("post").reads("TexUnitBusy", 77).reads("PSBusy", 58);
    }
}
