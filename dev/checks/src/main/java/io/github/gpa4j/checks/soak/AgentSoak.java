package io.github.gpa4j.checks.soak;

import io.github.gpa4j.Counter;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** A game under an agent that is steered at random from another thread. */
final class AgentSoak {
    /** The agent's summary takes long to fill the room that it has for intervals, captures and slow frames. */
    private static final long HEAP_ALLOWANCE = 3072;

    private static final int FRAMES_PER_REQUEST = 50;

    /** Experiments take up to 1,200 frames. */
    private static final int FRAMES_TO_SETTLE = 1300;

    private final Game game;
    private final boolean gl;
    private final Consumer<String> faults;
    private final ControlModel control;
    private final ExecutorService terminal = Executors.newSingleThreadExecutor();
    private CompletableFuture<Void> request = CompletableFuture.completedFuture(null);
    private long frames;

    AgentSoak(Game game, Consumer<String> faults) {
        this.game = game;
        gl = game instanceof GlGame;
        this.faults = faults;
        control = new ControlModel(gl, faults);
    }

    void run(int count, Path recording) throws IOException {
        try {
            frame();
            new Watch(game.gpu(), HEAP_ALLOWANCE, faults).repeat("frames", count, this::steeredFrame, this::settle);
        } finally {
            terminal.shutdown();
        }
        Contents found = new Contents();
        // The agent ends the recording when the process exits, so until then it reads as cut short.
        RecordingFile.at(recording).play(found, done -> {}).stream()
                .filter(warning -> !warning.contains("truncated"))
                .forEach(faults);
        System.out.printf(
                Locale.ROOT,
                "%,d requests answered. Recorded: %,d frames with right counts, %,d of them with hardware counters;"
                        + " %,d captures, %,d experiments, %,d traced calls%n%n",
                control.sent(),
                found.right,
                found.intrusive,
                found.captures,
                found.experiments,
                found.traced);
        boolean lacksHardware = Gpu.isCounting() && found.intrusive == 0;
        boolean lacksGlFeature = gl && (found.captures == 0 || found.experiments == 0);
        if (found.right == 0 || found.traced == 0 || lacksHardware || lacksGlFeature) {
            faults.accept("The recording lacks something that was on.");
        }
    }

    private void steeredFrame() {
        if (frames % FRAMES_PER_REQUEST == 0 && request.isDone()) {
            request = request.thenRunAsync(control::sendAny, terminal);
        }
        frame();
    }

    private void settle() {
        request = request.thenRunAsync(control::restore, terminal);
        while (!request.isDone()) {
            frame();
        }
        request.join();
        for (int i = 0; gl && i < FRAMES_TO_SETTLE; i++) {
            frame();
        }
    }

    /** A name that keeps changing must not make anything grow. */
    private void frame() {
        game.frame("tile " + frames++);
    }

    /** Counts what a recording holds, and checks the vertices of each frame. */
    private final class Contents implements EntrySink {
        long right;
        long intrusive;
        long captures;
        long experiments;
        long traced;

        @Override
        public void capture(Capture capture) {
            if (!capture.isFrame()) {
                return;
            }
            int counter =
                    capture.counters().stream().map(Counter::name).toList().indexOf("VerticesSubmitted");
            int scene = List.of(capture.paths()).indexOf("scene");
            double vertices = scene < 0
                    ? Double.NaN
                    : capture.samples().get(scene).values().get(counter).asDouble();
            if (vertices == 2 * Gpu.verticesPerDraw()) {
                right++;
                intrusive += capture.timing().intrusive() ? 1 : 0;
            } else {
                faults.accept("Two draws gave " + vertices + " vertices.");
            }
        }

        @Override
        public void captured(CapturedCalls calls) {
            captures++;
        }

        @Override
        public void experiments(PassExperiments ofPass) {
            experiments++;
        }

        @Override
        public void traced(List<TracedCall> calls) {
            traced += calls.size();
        }
    }
}
