package io.github.gpa4j.benchmarks;

import io.github.gpa4j.examples.engines.LibGdxGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Prints the frame rate of the libGDX example bare and under each profiler. It needs a display, as {@code xvfb-run}
 * gives, and {@code apitrace}. Run it from the repository's root after {@code mvn package}.
 *
 * <p>The arguments are the rounds (7) and the frames in each (4,000), of which the fastest 50 in a row count. On
 * llvmpipe the drawing hides the differences; with {@code GALLIUM_NOOP=1} Mesa takes every call and draws nothing.
 */
public final class AgentFrameRate {
    private static final Pattern RATE = Pattern.compile("([0-9.]+) frames a second");

    private AgentFrameRate() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 7;
        String frames = args.length > 1 ? args[1] : "4000";
        Path trace = Files.createTempFile("gpa4j-", ".trace");
        try {
            Map<String, List<String>> commands = commands(frames, trace);
            Map<String, double[]> rates = new LinkedHashMap<>();
            // In turns, so that a busy spell on the machine does not fall on one case.
            for (int round = 0; round < rounds; round++) {
                for (Map.Entry<String, List<String>> command : commands.entrySet()) {
                    rates.computeIfAbsent(command.getKey(), unused -> new double[rounds])[round] =
                            rate(command.getValue());
                }
            }
            print(rates);
        } finally {
            Files.deleteIfExists(trace);
        }
    }

    private static Map<String, List<String>> commands(String frames, Path trace) {
        List<String> java =
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        List<String> game = List.of("-cp", System.getProperty("java.class.path"), LibGdxGame.class.getName(), frames);
        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put("bare", join(java, List.of(), game));
        commands.put("agent, counting", join(java, List.of(AgentCallBenchmark.AGENT + "=mode=count"), game));
        commands.put("agent, timing", join(java, List.of(AgentCallBenchmark.AGENT + "=mode=time"), game));
        commands.put("GLProfiler", join(java, game, List.of("--gl-profiler")));
        // LWJGL would otherwise open libGLX, which apitrace does not stand in for.
        List<String> traceable = join(java, List.of("-Dorg.lwjgl.opengl.libname=libGL.so.1"), game);
        commands.put("apitrace trace", join(List.of("apitrace", "trace"), List.of("-o", trace.toString()), traceable));
        return commands;
    }

    private static List<String> join(List<String> first, List<String> second, List<String> third) {
        return Stream.of(first, second, third).flatMap(List::stream).toList();
    }

    private static double rate(List<String> command) throws IOException, InterruptedException {
        Process game = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Matcher rate = RATE.matcher(output);
        if (game.waitFor() != 0 || !rate.find()) {
            throw new IllegalStateException("The game failed:\n" + output);
        }
        if (command.get(0).equals("apitrace") && !output.contains("apitrace: tracing to")) {
            throw new IllegalStateException("apitrace saw no GL call, so its rate would be the bare one:\n" + output);
        }
        return Double.parseDouble(rate.group(1));
    }

    private static void print(Map<String, double[]> rates) {
        rates.values().forEach(Arrays::sort);
        double bare = Median.of(rates.values().iterator().next());
        System.out.printf(
                Locale.ROOT, "%-16s %9s %8s %9s %9s%n", "frames a second", "median", "of bare", "least", "most");
        rates.forEach((name, sorted) -> System.out.printf(
                Locale.ROOT,
                "%-16s %9.1f %8.3f %9.1f %9.1f%n",
                name,
                Median.of(sorted),
                Median.of(sorted) / bare,
                sorted[0],
                sorted[sorted.length - 1]));
    }
}
