package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;

/** Takes one time and prints the state of the clocks, which any argument asks to have held. */
final class TimeOnly {
    private TimeOnly() {}

    public static void main(String[] arguments) {
        try (HeadlessContext context = HeadlessContext.create();
                GpaContext gpa = GpaContext.builder(GlBackend.current())
                        .stableClocks(arguments.length > 0)
                        .open()) {
            System.out.println(gpa.measure(gpa.enable("GPUTime"), pass -> {}).clocks());
        }
    }
}
