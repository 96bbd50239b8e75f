package io.github.gpa4j.cli.counters;

import io.github.gpa4j.Counter;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.DeviceOptions;
import io.github.gpa4j.cli.OpenDevice;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Formula;
import io.github.gpa4j.internal.definitions.Meaning;
import io.github.gpa4j.internal.definitions.Prose;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows all that is known about one counter. It needs a device only for raw counters and the driver's own. */
@Command(
        name = "explain",
        description = "Show a counter's meaning, its formula and raw inputs, and which families have it.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class ExplainCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DeviceOptions device;

    @Parameters(paramLabel = "NAME", description = "A named counter, or a raw one such as TA.15, in any letter case.")
    private String name;

    @Override
    public Integer call() throws IOException {
        Page page = new Page(spec.commandLine().getOut());
        Definitions definitions = Definitions.load(device.definitionFiles());
        Meaning meaning = definitions.meaning(name.strip()).orElse(null);
        OpenDevice open;
        try {
            open = device.open();
        } catch (GpaException noDevice) {
            explainWithoutDevice(page, definitions, meaning, noDevice);
            return 0;
        }
        try (open) {
            GpaContext gpa = open.gpa();
            if (meaning == null) {
                Counter counter = gpa.counter(name);
                introduce(
                        page,
                        new Meaning(counter.name(), counter.unit(), counter.group(), null),
                        new Prose(counter.summary(), counter.reading(), counter.caveat()));
                describeOnDevice(page, gpa);
            } else {
                introduce(page, meaning, definitions.prose(meaning.name()));
                describeOnDevice(page, gpa);
                describeFamilies(page, definitions, meaning.name());
            }
        }
        return 0;
    }

    private void explainWithoutDevice(
            Page page, Definitions definitions, @Nullable Meaning meaning, GpaException noDevice) {
        if (meaning == null) {
            List<String> known =
                    definitions.meanings().stream().map(Meaning::name).toList();
            throw new IllegalArgumentException(
                    "No definition has a counter '" + Names.printable(name) + "'" + Names.suggestion(name, known)
                            + " A raw counter needs a device. " + noDevice.getMessage(),
                    noDevice);
        }
        introduce(page, meaning, definitions.prose(meaning.name()));
        page.heading("On this machine");
        page.field("No device", String.valueOf(noDevice.getMessage()));
        describeFamilies(page, definitions, meaning.name());
    }

    private static void introduce(Page page, Meaning meaning, Prose prose) {
        page.line(meaning.name());
        page.field("Unit", Page.unit(meaning.unit()));
        page.field("Group", meaning.group());
        page.field("Meaning", prose.summary());
        page.field("Reading it", prose.reading());
        page.field("Caveat", prose.caveat());
    }

    private void describeOnDevice(Page page, GpaContext gpa) {
        Optional<String> lacking = gpa.whyUnsupported(name);
        page.heading("On " + gpa.device());
        if (lacking.isPresent()) {
            page.field("Not offered", lacking.get());
            return;
        }
        Counter counter = gpa.counter(name);
        page.field("Formula", counter.formula());
        page.field("Raw inputs", String.join(", ", counter.inputs()));
        page.field("Intrusive", counter.intrusive() ? "yes: reading it slows the GPU" : "no");
    }

    private static void describeFamilies(Page page, Definitions definitions, String counter) {
        Optional<Formula> common = definitions.commonFormula(counter);
        if (definitions.query(counter) != null) {
            page.heading("In every family, wherever the driver has this query.");
        } else if (common.isPresent()) {
            page.heading("In every family, wherever the device has its inputs");
            Derivation.of(common.get(), definitions.symbols(Optional::empty)).print(page);
        } else {
            Derivation.byFamily(definitions, counter).forEach((derivation, families) -> {
                page.heading("In " + String.join(", ", families));
                derivation.print(page);
            });
        }
    }
}
