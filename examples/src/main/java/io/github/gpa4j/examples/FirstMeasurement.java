package io.github.gpa4j.examples;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;

/** Lesson: enable counters by name, mark the work with nested samples, and read the values. */
public final class FirstMeasurement {
    private FirstMeasurement() {}

    /** Measures one scene and prints the results. */
    public static void main(String[] args) {
        try (HeadlessContext gl = HeadlessContext.create(); // A game has its window's context instead.
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            TinyRenderer renderer = new TinyRenderer();

            // One list serves every GPU: what this one lacks is left out.
            CounterSet counters = gpa.enableAvailable("GPUTime", "VerticesSubmitted", "TexUnitBusy");

            // The workload runs once for each pass that the counters need, so it must be repeatable.
            Results results = gpa.measure(counters, pass -> {
                try (Sample scene = pass.beginSample("scene")) {
                    try (Sample shadows = pass.beginSample("shadows")) {
                        renderer.drawShadows();
                    }
                    renderer.drawWorld();
                }
            });

            System.out.println(results);
            System.out.println("The scene: " + results.sample("scene").value("VerticesSubmitted"));
            System.out.println("Without its shadows: " + results.sample("scene").self("VerticesSubmitted"));

            // A value that was not measured says so and why; it is never passed off as zero.
            Value busy = results.sample("scene").value("TexUnitBusy");
            System.out.println("TexUnitBusy is " + busy.status() + " " + busy.reason());
        }
    }
}
