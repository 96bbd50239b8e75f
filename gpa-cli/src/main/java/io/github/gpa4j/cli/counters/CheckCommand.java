package io.github.gpa4j.cli.counters;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.DeviceOptions;
import io.github.gpa4j.cli.OpenDevice;
import io.github.gpa4j.internal.shared.device.KnownCounters;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.mock.internal.shared.MockDevices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks definition files as opening a context would, and then compiles their counters for every family. */
@Command(
        name = "check",
        description = "Check definition files, and show where their counters are offered. Exit 1 on a fault.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class CheckCommand implements Callable<Integer> {

    @Spec
    private CommandSpec spec;

    @Mixin
    private DeviceOptions device;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Definition files, which are checked together.")
    private List<Path> files;

    private final Map<String, List<String>> offeredIn = new LinkedHashMap<>();
    private final Map<String, List<String>> unreducedIn = new LinkedHashMap<>();

    @Override
    public Integer call() throws IOException {
        List<Path> all =
                Stream.concat(device.definitionFiles().stream(), files.stream()).toList();
        KnownCounters known;
        try {
            known = KnownCounters.load(all);
        } catch (IllegalArgumentException faults) {
            spec.commandLine().getErr().println(Names.printableLines(String.valueOf(faults.getMessage())));
            return 1;
        }
        known.userNames().forEach(name -> offeredIn.put(name, new ArrayList<>()));
        known.families().forEach(family -> compile(family, known));
        Page errors = new Page(spec.commandLine().getErr());
        known.warnings().forEach(errors::line);
        if (!unreducedIn.isEmpty()) {
            unreducedIn.forEach((counter, families) ->
                    errors.line("The formula of " + counter + " gives a value for each copy of a block in "
                            + String.join(", ", families) + "; wrap it in sum, mean or max."));
            return 1;
        }
        Page page = new Page(spec.commandLine().getOut());
        page.line("No faults in " + files.stream().map(Path::toString).collect(Collectors.joining(", ")) + ".");
        if (!known.userRules().isEmpty()) {
            page.heading("Rules, and what each finds");
            int width = known.userRules().stream()
                    .mapToInt(rule -> rule.name().length())
                    .max()
                    .orElse(0);
            known.userRules().forEach(rule -> page.field(rule.name(), width, rule.finding()));
        }
        if (!offeredIn.isEmpty()) {
            describeFamilies(page, known.families().size());
            describeDevice(page, all);
        }
        return 0;
    }

    private void compile(String family, KnownCounters known) {
        KnownCounters.Binding binding = known.bindTo(MockDevices.idealDriver(family));
        for (String counter : binding.offered()) {
            if (offeredIn.containsKey(counter)) {
                offeredIn.get(counter).add(family);
            }
        }
        for (String counter : binding.unreduced()) {
            unreducedIn.computeIfAbsent(counter, name -> new ArrayList<>()).add(family);
        }
    }

    private void describeFamilies(Page page, int familyCount) {
        page.heading("Families whose ideal chip offers each new counter");
        offeredIn.forEach((counter, families) -> {
            String some =
                    families.isEmpty() ? "none: only a device can confirm its inputs" : String.join(", ", families);
            page.field(counter, nameWidth(), families.size() == familyCount ? "all" : some);
        });
    }

    private void describeDevice(Page page, List<Path> all) throws IOException {
        try (OpenDevice open = device.open(all)) {
            GpaContext gpa = open.gpa();
            Map<String, String> answers = new LinkedHashMap<>();
            offeredIn
                    .keySet()
                    .forEach(counter ->
                            answers.put(counter, gpa.whyUnsupported(counter).orElse("offered")));
            page.heading("On " + gpa.device());
            answers.forEach((counter, answer) -> page.field(counter, nameWidth(), answer));
        } catch (GpaException noDevice) {
            page.heading("On this machine");
            page.field("No device", String.valueOf(noDevice.getMessage()));
        }
    }

    private int nameWidth() {
        return offeredIn.keySet().stream().mapToInt(String::length).max().orElse(0);
    }
}
