package io.github.gpa4j.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes one measurement in a JVM of its own, so that none inherits another's compiled code. */
final class FreshJvm {
    private FreshJvm() {}

    /** Runs a class that prints a number on each line, and returns those. */
    static double[] measure(Class<?> main, String... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader output = child.inputReader(StandardCharsets.UTF_8)) {
            double[] numbers = output.lines().mapToDouble(Double::parseDouble).toArray();
            if (child.onExit().join().exitValue() != 0) {
                throw new IOException("The measuring JVM failed; its error stands above.");
            }
            return numbers;
        }
    }
}
