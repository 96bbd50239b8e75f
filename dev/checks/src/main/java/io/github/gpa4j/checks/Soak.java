package io.github.gpa4j.checks;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLDebugMessageCallback;

/** Runs many frames and many opens on the counting GPU, and fails if anything grows or GL has a word to say. */
public final class Soak {
    private static final String[] COUNTERS = {"GPUTime", "VerticesSubmitted", "TexUnitBusy", "L2*", "PS*"};
    private static final int ROUNDS = 10;
    private static final int WARM_UP_ROUNDS = 2;

    /** The counting GPU's rule, for one draw. */
    private static final int VERTICES = 8;

    private final Set<String> faults = new LinkedHashSet<>();
    private final Consumer<Frame> checkFrame = this::check;
    private long delivered;
    private long intrusive;

    /** Takes the number of frames and the number of opens, and exits with 1 if it finds a fault. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2 || !Stream.of(args).allMatch(count -> count.matches("[1-9]\\d{0,7}0"))) {
            System.err.println("usage: scripts/soak [FRAMES OPENS], each a multiple of 10");
            System.exit(2);
        }
        Soak soak = new Soak();
        try (HeadlessContext gl = HeadlessContext.builder().debug(true).create();
                GLDebugMessageCallback listener = soak.setUp()) {
            soak.frames(Integer.parseInt(args[0]));
            soak.watch("opens", Integer.parseInt(args[1]), soak::openAndClose);
            GL43C.glDebugMessageCallback(null, 0);
        }
        System.out.println(soak.faults.isEmpty() ? "Flat, and no GL message." : String.join("\n", soak.faults));
        System.exit(soak.faults.isEmpty() ? 0 : 1);
    }

    Set<String> faults() {
        return faults;
    }

    /** Makes drawing possible, and from then on takes every GL message for a fault. */
    GLDebugMessageCallback setUp() {
        int shader = GL43C.glCreateShader(GL43C.GL_VERTEX_SHADER);
        GL43C.glShaderSource(shader, "#version 330\nvoid main() { gl_Position = vec4(0, 0, 0, 1); }");
        GL43C.glCompileShader(shader);
        int program = GL43C.glCreateProgram();
        GL43C.glAttachShader(program, shader);
        GL43C.glLinkProgram(program);
        GL43C.glUseProgram(program);
        GL43C.glBindVertexArray(GL43C.glGenVertexArrays());
        draw();
        GL43C.glFinish();

        GLDebugMessageCallback listener =
                GLDebugMessageCallback.create((source, type, id, severity, length, text, user) -> {
                    // The specification has each debug group announce itself.
                    if (type != GL43C.GL_DEBUG_TYPE_PUSH_GROUP && type != GL43C.GL_DEBUG_TYPE_POP_GROUP) {
                        faults.add("GL message: " + GLDebugMessageCallback.getMessage(length, text));
                    }
                });
        GL43C.glEnable(GL43C.GL_DEBUG_OUTPUT_SYNCHRONOUS);
        GL43C.glDebugMessageControl(GL43C.GL_DONT_CARE, GL43C.GL_DONT_CARE, GL43C.GL_DONT_CARE, (int[]) null, true);
        GL43C.glDebugMessageCallback(listener, 0);
        return listener;
    }

    private void frames(int count) throws IOException {
        FrameOptions options = FrameOptions.defaults().withDebugGroups(true).withMemoryInterval(60);
        try (GpaContext gpa = GpaContext.open(GlBackend.current());
                FrameProfiler profiler = gpa.profileFrames(gpa.enable(COUNTERS), options)) {
            watch("frames", count, () -> frame(profiler));
            profiler.await(Duration.ofMinutes(1), checkFrame);
            System.out.printf(
                    Locale.ROOT,
                    "%,d frames delivered, %,d of them with hardware counters; %,d dropped%n%n",
                    delivered,
                    intrusive,
                    profiler.droppedFrames());
            if (intrusive == 0 || delivered + profiler.droppedFrames() != count) {
                faults.add("Frames went unaccounted for, or none read hardware counters.");
            }
        }
    }

    /** Leaves a profiler with frames in flight for the context to close, as a game that quits would. */
    private void openAndClose() {
        try (GpaContext gpa =
                GpaContext.builder(GlBackend.current()).stableClocks(true).open()) {
            CounterSet counters = gpa.enable(COUNTERS);
            gpa.measure(counters, Duration.ofMinutes(1), Soak::render);
            FrameProfiler profiler = gpa.profileFrames(counters);
            for (int i = 0; i < 10; i++) {
                frame(profiler);
            }
        }
        GL43C.glFinish();
    }

    private void frame(FrameProfiler profiler) {
        render(profiler);
        GL43C.glFlush();
        profiler.endFrame();
        profiler.poll(checkFrame);
    }

    private static void render(Sampler sampler) {
        try (Sample scene = sampler.beginSample("scene")) {
            try (Sample shadows = sampler.beginSample("shadows")) {
                draw();
            }
            draw();
        }
    }

    private static void draw() {
        GL43C.glDrawArrays(GL43C.GL_TRIANGLES, 0, 3);
    }

    private void check(Frame frame) {
        delivered++;
        intrusive += frame.intrusive() ? 1 : 0;
        double vertices = frame.value(frame.sampleIndex("scene"), frame.counterIndex("VerticesSubmitted"));
        if (vertices != 2 * VERTICES) {
            faults.add("Two draws gave " + vertices + " vertices.");
        }
    }

    /** Repeats a step, prints what is in use after each tenth, and notes what grew after the warm-up. */
    void watch(String what, int count, Runnable step) throws IOException {
        Resource[] resources = Resource.values();
        printRow(what, Stream.of(resources).map(resource -> resource.heading));
        long[][] inUse = new long[ROUNDS][resources.length];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < count / ROUNDS; i++) {
                step.run();
            }
            for (Resource resource : resources) {
                inUse[round][resource.ordinal()] = resource.inUse();
            }
            printRow(count / ROUNDS * (round + 1), Arrays.stream(inUse[round]).boxed());
        }
        for (Resource resource : resources) {
            long growth = inUse[ROUNDS - 1][resource.ordinal()] - inUse[WARM_UP_ROUNDS - 1][resource.ordinal()];
            if (growth > resource.allowance) {
                faults.add(resource.heading + " grew by " + growth + " over the " + what + ".");
            }
        }
    }

    private static void printRow(Object first, Stream<?> rest) {
        Stream.concat(Stream.of(first), rest).forEach(cell -> System.out.printf(Locale.ROOT, "%15s", cell));
        System.out.println();
    }
}
