package io.github.gpa4j.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Holds {@code gpa shader} to its targets: four times the work gives a ratio of 3.2 to 4.8, and a shader against itself
 * gives no measurable difference in at least 19 runs of 20. It runs the real command, so start it in the repository's
 * root, on a quiet machine.
 */
public final class ShaderVerdicts {
    private static final String PLAIN = "examples/shaders/waves.frag";
    private static final String FOURFOLD = "examples/shaders/waves-4x.frag";
    private static final int RUNS = 20;

    private ShaderVerdicts() {}

    /** Prints each run and the two figures, and exits with 1 if either misses its target. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        double ratio = Double.parseDouble(field(compare(PLAIN, FOURFOLD), "ratio"));
        int alike = 0;
        for (int run = 0; run < RUNS; run++) {
            alike += field(compare(PLAIN, PLAIN), "verdict").equals("no measurable difference") ? 1 : 0;
        }
        System.out.printf(Locale.ROOT, "Four times the work: ratio %.3f (target 3.2 to 4.8)%n", ratio);
        System.out.printf(Locale.ROOT, "Against itself: no difference in %d of %d (target 19)%n", alike, RUNS);
        System.exit(ratio >= 3.2 && ratio <= 4.8 && alike >= RUNS - 1 ? 0 : 1);
    }

    private static String compare(String a, String b) throws IOException, InterruptedException {
        Process gpa = new ProcessBuilder("./gpa", "shader", a, b, "--size=256x256", "--time-limit=4", "--json")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String json = new String(gpa.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (gpa.waitFor() != 0) {
            throw new IllegalStateException("gpa shader failed with status " + gpa.exitValue() + ".");
        }
        System.out.printf(
                "%s (%s to %s): %s%n",
                field(json, "ratio"), field(json, "ratioLow"), field(json, "ratioHigh"), field(json, "verdict"));
        return json;
    }

    private static String field(String json, String name) {
        Matcher field = Pattern.compile("\"" + name + "\" : \"?([^\",\\r\\n]*)").matcher(json);
        if (!field.find()) {
            throw new IllegalStateException("There is no '" + name + "' in " + json);
        }
        return field.group(1);
    }
}
