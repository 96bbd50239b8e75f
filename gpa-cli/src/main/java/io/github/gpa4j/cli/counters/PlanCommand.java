package io.github.gpa4j.cli.counters;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.cli.DeviceOptions;
import io.github.gpa4j.cli.OpenDevice;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows the passes that some counters need. */
@Command(name = "plan", description = "Show how many passes some counters need, and what each pass reads.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class PlanCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DeviceOptions device;

    @Parameters(arity = "1..*", paramLabel = "NAME", description = "Counters, patterns such as 'L2*', or raw counters.")
    private String[] names;

    @Option(names = "--available", description = "Leave out the counters that the device lacks, instead of failing.")
    private boolean available;

    @Override
    public Integer call() throws IOException {
        Page page = new Page(spec.commandLine().getOut());
        try (OpenDevice open = device.open()) {
            GpaContext gpa = open.gpa();
            CounterSet set = available ? gpa.enableAvailable(names) : gpa.enable(names);
            page.line(gpa.device().toString());
            page.heading(Page.count(set.counters().size(), "counter", "counters") + " in "
                    + Page.count(set.passCount(), "pass", "passes"));
            page.field("Counters", set.counters().stream().map(Counter::name).collect(Collectors.joining(", ")));
            for (String name : names) {
                if (!name.contains("*")) {
                    gpa.whyUnsupported(name).ifPresent(reason -> page.field("Left out", reason));
                }
            }
            for (int pass = 0; pass < set.passCount(); pass++) {
                describePass(page, pass, set.rawCounters(pass));
            }
        }
        return 0;
    }

    private static void describePass(Page page, int pass, List<String> rawCounters) {
        page.heading("Pass " + (pass + 1) + " reads " + Page.count(rawCounters.size(), "raw counter", "raw counters"));
        Map<String, StringJoiner> byBlock = new TreeMap<>();
        for (String raw : rawCounters) {
            int dot = raw.indexOf('.');
            byBlock.computeIfAbsent(dot < 0 ? "(queries)" : raw.substring(0, dot), block -> new StringJoiner(", "))
                    .add(raw.substring(dot + 1));
        }
        byBlock.forEach((block, events) -> page.field(block, events.toString()));
    }
}
