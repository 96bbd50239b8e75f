package io.github.gpa4j.examples;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.mock.MockBackend;
import java.nio.file.Path;

/**
 * Lesson: define counters of your own in a file. They are enabled and read like the shipped ones, and a GPU that lacks
 * their inputs simply does not offer them. The mock stands in for the GPU here.
 */
public final class OwnCounters {
    private OwnCounters() {}

    /** Measures with the file that the argument names, or else the example's, from the repository's root. */
    public static void main(String[] args) {
        Path file = Path.of(args.length == 0 ? "examples/definitions/my-counters.yaml" : args[0]);
        System.out.println(measure(MockBackend.of("navi21"), file));
    }

    static Results measure(MockBackend gpu, Path definitions) {
        try (GpaContext gpa = GpaContext.builder(gpu).definitions(definitions).open()) {
            CounterSet counters = gpa.enableAvailable("MyOverdraw", "MyPixelWaves");
            return gpa.measure(counters, pass -> {
                try (Sample world = pass.beginSample("world")) {
                    gpu.count("FragmentShaderInvocations", 3 * 1920 * 1080);
                    if (gpa.supports("SQ_PS.WAVES")) {
                        gpu.count("SQ_PS.WAVES", 97_200);
                    }
                }
            });
        }
    }
}
