package io.github.gpa4j.cli.shader;

import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.cli.CounterTable;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.BenchmarkText;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Writes a result for people. */
final class ShaderTextReport {
    private static final List<String> LABELS = List.of("A", "B");

    private ShaderTextReport() {}

    static void write(ShaderResult result, PrintWriter out) {
        out.println("Device: " + Names.printable(result.device().toString()));
        out.println("Size: " + result.size()
                + (result.size().equals(result.wantedSize()) ? "" : ", reduced from " + result.wantedSize()));
        out.println(BenchmarkText.clocks(result.clocks()));
        out.println();
        out.print(times(result));
        result.comparison().ifPresent(comparison -> {
            out.println();
            out.println(BenchmarkText.conclusion(comparison));
            out.println(
                    result.difference().map(ShaderTextReport::images).orElse("There are no two images to compare."));
        });
        CounterTable counters = new CounterTable(result.counters());
        if (result.shaders().stream()
                .noneMatch(shader -> shader.timing().counters().isEmpty())) {
            for (int i = 0; i < result.shaders().size(); i++) {
                Map<String, Value> values = result.shaders().get(i).timing().counters();
                counters.column(LABELS.get(i), name -> Objects.requireNonNull(values.get(name)));
            }
            out.print(counters);
        }
    }

    private static Table times(ShaderResult result) {
        List<ShaderResult.Shader> shaders = result.shaders();
        double pixels = (double) result.size().pixels();
        return new TableLayout<Integer>()
                .text("", LABELS::get)
                .text("Shader", i -> shaders.get(i).program().file().path().toString())
                .numbers(
                        "Per draw",
                        i -> Cell.text(time(shaders.get(i).timing().nanos().median())))
                .numbers("95% interval", i -> interval(shaders.get(i).timing().nanos()))
                .numbers(
                        "Per pixel",
                        i -> Cell.text(time(shaders.get(i).timing().nanos().median() / pixels)))
                .numbers("Samples x draws", i -> repeats(shaders.get(i).timing()))
                .table(IntStream.range(0, shaders.size()).boxed().toList());
    }

    private static Cell interval(Estimate nanos) {
        return Cell.text(Double.isNaN(nanos.low()) ? "none" : time(nanos.low()) + " to " + time(nanos.high()));
    }

    private static Cell repeats(Timing timing) {
        return Cell.text(timing.sampleCount() + " x " + timing.repeats());
    }

    /** A GPU shades a pixel in picoseconds. */
    private static String time(double nanos) {
        return nanos > 0 && nanos < 1 ? Unit.RATIO.format(nanos * 1000) + " ps" : Unit.NANOSECONDS.format(nanos);
    }

    private static String images(Picture.Difference difference) {
        return difference.pixels() == 0
                ? "The images are identical."
                : "The images differ in " + Unit.ITEMS.format((double) difference.pixels())
                        + (difference.pixels() == 1 ? " pixel" : " pixels") + ", by up to " + difference.largest()
                        + " of 255.";
    }
}
