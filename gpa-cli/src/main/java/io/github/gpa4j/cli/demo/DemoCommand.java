package io.github.gpa4j.cli.demo;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.cli.CounterTable;
import io.github.gpa4j.cli.DeviceOptions;
import io.github.gpa4j.cli.FileArguments;
import io.github.gpa4j.cli.OpenDevice;
import io.github.gpa4j.cli.Progress;
import io.github.gpa4j.cli.gl.OffscreenContext;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.ResultsTable;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.mock.MockBackend;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Measures one frame of a small scene with every counter that the device has. */
@Command(name = "demo", description = "Draw a small scene, and print every counter that the device has.")
public final class DemoCommand implements Callable<Integer> {
    private static final String FALLBACK = "navi21";
    private static final int WARM_UP_FRAMES = 3;
    /** A software renderer draws the frame once for each pass. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @Mixin
    private DeviceOptions device = new DeviceOptions();

    @Option(names = "--image", paramLabel = "OUT.png", description = "Save the frame.")
    private @Nullable Path image;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        if (device.openCl()) {
            throw new IllegalArgumentException("The demo draws, which an OpenCL device cannot. Try 'gpa doctor'.");
        }
        if (image != null) {
            if (device.simulated()) {
                throw new IllegalArgumentException("A simulated device draws nothing. Leave out --image or --device.");
            }
            FileArguments.checkImageOutput(image, List.of());
        }
        try (OpenDevice open = device.named() ? device.open() : realOrFallback()) {
            GpaContext gpa = open.gpa();
            // By name, since no pattern matches SamplesPassed.
            CounterSet counters =
                    gpa.enable(gpa.counters().stream().map(Counter::name).toArray(String[]::new));
            Results results =
                    open.mock().isPresent() ? simulate(open.mock().get(), gpa, counters) : render(open, counters);
            print(results, counters);
        }
        return 0;
    }

    private OpenDevice realOrFallback() {
        OffscreenContext context;
        try {
            context = OffscreenContext.createForDrawing();
        } catch (GpaException failure) {
            if (image != null) {
                throw failure;
            }
            PrintWriter out = spec.commandLine().getOut();
            out.println(Names.printableLines(String.valueOf(failure.getMessage())));
            out.println("Running on the mock instead, as --device " + FALLBACK + " would.");
            out.println();
            return OpenDevice.simulated(MockBackend.of(FALLBACK), device.definitionFiles());
        }
        return OpenDevice.on(context, device.definitionFiles());
    }

    /** Returns the scene's frame as the mock models it. */
    static Results simulate(MockBackend mock, GpaContext gpa, CounterSet counters) {
        SimulatedScene scene = new SimulatedScene(mock, gpa, counters);
        return gpa.measure(counters, pass -> Part.frame(pass, scene::draw));
    }

    private Results render(OpenDevice open, CounterSet counters) throws IOException {
        GpaContext gpa = open.gpa();
        try (DrawnScene scene = open.vulkan().<DrawnScene>map(VulkanScene::new).orElseGet(GlScene::new);
                Progress progress = Progress.on(spec.commandLine().getErr())) {
            progress.show("warming up");
            for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
                scene.frame(gpa.sampler());
            }
            scene.finish();
            Results results = gpa.measure(counters, PATIENCE, pass -> {
                progress.show("measuring", (double) pass.index() / counters.passCount());
                scene.frame(pass);
            });
            scene.finish();
            if (image != null) {
                scene.picture().write(image);
            }
            return results;
        }
    }

    private void print(Results results, CounterSet counters) {
        PrintWriter out = spec.commandLine().getOut();
        out.println("Device: " + Names.printable(results.device().toString()));
        if (results.device().simulated()) {
            out.println("Every value is simulated: a rough model of the scene, put through this device's formulas.");
        }
        out.println("Read " + counters.counters().size() + " counters in " + counters.passCount()
                + (counters.passCount() == 1 ? " pass" : " passes") + ". A sample includes those inside it.");
        out.println();
        SampleResult frame = results.child("frame");
        List<ResultsTable.Node> samples = ResultsTable.flatten(List.of(frame));
        out.print(new TableLayout<ResultsTable.Node>()
                .depth(ResultsTable.Node::depth)
                .text("Sample", node -> node.sample().name())
                .numbers(
                        "GPUTime",
                        node -> Cell.of(Unit.NANOSECONDS, node.sample().value("GPUTime")))
                .numbers("Of the frame", node -> share(node.sample().value("GPUTime"), frame.value("GPUTime")))
                .table(samples));
        CounterTable table = new CounterTable(counters.counters());
        samples.forEach(node -> table.column(node.sample().name(), node.sample()::value));
        out.print(table);
        out.println();
        out.println("'gpa explain NAME' says what a counter means; 'gpa doctor' says why others are not here.");
    }

    /** A share deserves no more trust than the worse of its two times. */
    private static Cell share(Value part, Value whole) {
        Value.Status worse = part.status().compareTo(whole.status()) > 0 ? part.status() : whole.status();
        return new Cell.Amount(Unit.PERCENTAGE, 100 * part.asDouble() / whole.asDouble(), worse, "");
    }
}
