package io.github.gpa4j.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Prints what profilers cost a game, as means over whole runs. Each round runs the game bare and under each profiler,
 * in new JVMs. Run it from the repository's root after {@code mvn package}.
 *
 * <p>The arguments are the game ({@code libgdx}, which needs a display, or {@code calls}), the rounds, the frames of a
 * run, and the profilers: {@code default}, {@code count}, {@code time}, {@code GLProfiler} or {@code apitrace}.
 */
public final class AgentFrameRate {
    private static final Pattern RESULT = Pattern.compile(RunClock.RESULT + " (\\d+) (\\S+) (\\S+) (\\S+)");
    private static final String BARE = "bare";
    private static final double NANOS_PER_MICRO = 1000;

    private final Class<?> game;
    private final String frames;
    private final Path trace;

    private record Run(double startUpMillis, double frameMicros, double cpuMicros, double lateCpuMicros) {}

    private AgentFrameRate(Class<?> game, String frames, Path trace) {
        this.game = game;
        this.frames = frames;
        this.trace = trace;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Class<?> game =
                switch (args[0]) {
                    case "libgdx" -> TimedLibGdxGame.class;
                    case "calls" -> CheapCallsGame.class;
                    default -> throw new IllegalArgumentException("There is no game '" + args[0] + "'.");
                };
        Map<String, List<Run>> runs = new LinkedHashMap<>();
        runs.put(BARE, new ArrayList<>());
        Arrays.stream(args).skip(3).forEach(profiler -> runs.put(profiler, new ArrayList<>()));
        Path trace = Files.createTempFile("gpa4j-", ".trace");
        try {
            AgentFrameRate benchmark = new AgentFrameRate(game, args[2], trace);
            List<String> order = new ArrayList<>(runs.keySet());
            for (int round = Integer.parseInt(args[1]); round > 0; round--) {
                for (String profiler : order) {
                    runs.computeIfAbsent(profiler, unused -> new ArrayList<>()).add(benchmark.run(profiler));
                }
                // A machine that speeds up or slows down must not always favour the same case.
                Collections.reverse(order);
            }
        } finally {
            Files.deleteIfExists(trace);
        }
        print("A frame in us, and its ratio to bare", runs, Run::frameMicros, "%.2f", (with, bare) -> with / bare);
        print("Its CPU time on the render thread", runs, Run::cpuMicros, "%.2f", (with, bare) -> with / bare);
        print("That in the last quarter", runs, Run::lateCpuMicros, "%.2f", (with, bare) -> with / bare);
        print("Start-up in ms, and what is added", runs, Run::startUpMillis, "%.0f", (with, bare) -> with - bare);
    }

    private List<String> command(String profiler) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), game.getName(), frames));
        switch (profiler) {
            case BARE -> {}
            case "default" -> command.add(1, AgentCallBenchmark.DEFAULT_AGENT);
            case "time" -> command.add(1, AgentCallBenchmark.DEFAULT_AGENT + ",mode=time");
            case "count" -> command.add(1, AgentCallBenchmark.AGENT + "=mode=count");
            case "GLProfiler" -> command.add("--gl-profiler");
            case "apitrace" -> {
                // LWJGL would otherwise open libGLX, which apitrace does not stand in for.
                command.add(1, "-Dorg.lwjgl.opengl.libname=libGL.so.1");
                command.addAll(0, List.of("apitrace", "trace", "-o", trace.toString()));
            }
            default -> throw new IllegalArgumentException("There is no profiler '" + profiler + "'.");
        }
        return command;
    }

    /** Returns what a profiler prints only if it was at work. One that was not would seem to cost nothing. */
    private static String signOfWork(String profiler) {
        return switch (profiler) {
            case "default", "time" -> "Passes, in a typical frame";
            case "count" -> "glDraw";
            case "GLProfiler" -> "GLProfiler:";
            case "apitrace" -> "apitrace: tracing to";
            default -> RunClock.RESULT;
        };
    }

    private Run run(String profiler) throws IOException, InterruptedException {
        long launched = System.currentTimeMillis();
        Process process =
                new ProcessBuilder(command(profiler)).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Matcher result = RESULT.matcher(output);
        boolean impaired = output.contains("GPUTime is left out") || output.contains("has detached");
        if (process.waitFor() != 0 || !result.find() || impaired || !output.contains(signOfWork(profiler))) {
            throw new IllegalStateException("The run '" + profiler + "' failed:\n" + output);
        }
        return new Run(
                (double) (Long.parseLong(result.group(1)) - launched),
                Double.parseDouble(result.group(2)) / NANOS_PER_MICRO,
                Double.parseDouble(result.group(3)) / NANOS_PER_MICRO,
                Double.parseDouble(result.group(4)) / NANOS_PER_MICRO);
    }

    /** Compares each run with the bare one of its round, and prints the median and the range over the rounds. */
    private static void print(
            String title,
            Map<String, List<Run>> runs,
            ToDoubleFunction<Run> figure,
            String format,
            DoubleBinaryOperator compare) {
        System.out.println(title);
        double[] bare =
                runs.values().iterator().next().stream().mapToDouble(figure).toArray();
        runs.forEach((profiler, ofProfiler) -> {
            double[] own = ofProfiler.stream().mapToDouble(figure).toArray();
            double[] compared = IntStream.range(0, own.length)
                    .mapToDouble(round -> compare.applyAsDouble(own[round], bare[round]))
                    .toArray();
            String against = profiler.equals(BARE) ? "" : Median.withRange(format, compared);
            System.out.printf(Locale.ROOT, "  %-10s %8.1f   %s%n", profiler, Median.of(own), against);
        });
    }
}
