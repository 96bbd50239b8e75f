package io.github.gpa4j.cli.doctor;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.DeviceOptions;
import io.github.gpa4j.cli.FileArguments;
import io.github.gpa4j.cli.OpenDevice;
import io.github.gpa4j.cli.Paragraph;
import io.github.gpa4j.cli.gl.OffscreenContext;
import io.github.gpa4j.cli.opencl.OpenClSummary;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.mock.internal.shared.MockDevices;
import io.github.gpa4j.report.internal.shared.files.OutputFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Says what a driver offers, and checks its numbers. */
@Command(name = "doctor", description = "Say what this driver offers, and check its counters on known work.")
public final class DoctorCommand implements Callable<Integer> {
    private final List<Check> checks = new ArrayList<>();

    @Mixin
    private DeviceOptions device = new DeviceOptions();

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write a device file, which --device and the mock load.")
    private @Nullable Path save;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        if (save != null) {
            FileArguments.checkOutput(save, device.definitionFiles());
        }
        try {
            examine();
        } finally {
            // Also where there is no OpenGL, as on a machine for computing.
            if (!device.named()) {
                OpenClSummary.print(device.definitionFiles(), out());
            }
        }
        return summarise();
    }

    private void examine() throws IOException {
        try (OpenDevice open = device.open()) {
            GpaContext gpa = open.gpa();
            CounterOverview.print(gpa, out());
            // Before the checks, since the file is wanted most from a driver that does not survive them.
            if (save != null) {
                String yaml = MockDevices.fileOf(gpa);
                OutputFile.writeBytes(save, yaml.getBytes(StandardCharsets.UTF_8));
                out().println();
                out().println("Saved the device to " + Names.printable(save.toString()) + ".");
            }
            if (open.mock().isPresent()) {
                section("Known work", () -> List.of(Check.skipped("All", "a simulated device draws nothing")));
            } else if (open.queue().isPresent()) {
                section(
                        "A kernel of one work item",
                        new KernelChecks(gpa, open.queue().get())::run);
            } else if (open.vulkan().isPresent()) {
                checkByDrawing(gpa, new VulkanWorkRunner(open.vulkan().get()));
            } else if (OffscreenContext.canDraw()) {
                checkByDrawing(gpa, new GlWorkRunner());
            } else {
                section("Known work", () -> List.of(Check.skipped("All", "drawing it needs OpenGL 3.3")));
            }
            section("Memory and clocks", () -> List.of(DeviceChecks.memory(gpa.memory()), DeviceChecks.clocks(gpa)));
        }
    }

    private void checkByDrawing(GpaContext gpa, WorkRunner runner) {
        try (runner) {
            CountChecks counts = new CountChecks(gpa, runner);
            List<KnownWork> all = KnownWork.all(runner);
            all.forEach(known -> section(known.title(), () -> counts.counts(known)));
            section("Every named counter, on the 1,000 triangles", () -> counts.everyCounter(all.get(0)));
            section("The timer", () -> new TimerChecks(gpa, runner).run());
        }
    }

    /** Prints as it goes, so that the output shows where a driver hung. A driver's refusal fails only its section. */
    private void section(String title, Supplier<List<Check>> run) {
        out().println();
        out().println(title);
        out().flush();
        List<Check> results;
        try {
            results = run.get();
        } catch (GpaException failure) {
            results = List.of(Check.of(false, "Could not run", String.valueOf(failure.getMessage())));
        }
        for (Check check : results) {
            String outcome = check.outcome() == Check.Outcome.FAILED
                    ? "FAILED"
                    : Names.key(check.outcome().name());
            out().print(Paragraph.wrap(
                    String.format(Locale.ROOT, "  %-8s %-26s ", outcome, check.subject()), check.detail()));
        }
        checks.addAll(results);
    }

    private int summarise() {
        long failed = count(Check.Outcome.FAILED);
        out().println();
        out().println(count(Check.Outcome.OK) + " passed, " + failed + " failed, " + count(Check.Outcome.SKIPPED)
                + " skipped.");
        if (failed > 0) {
            out().println("Do not trust the counters that failed.");
            out().println("To report this, send this output and the file from 'gpa doctor --save device.yaml'.");
        }
        return failed > 0 ? 1 : 0;
    }

    private long count(Check.Outcome outcome) {
        return checks.stream().filter(check -> check.outcome() == outcome).count();
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
