package io.github.gpa4j.cli.counters;

import io.github.gpa4j.Counter;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.DeviceOptions;
import io.github.gpa4j.cli.OpenDevice;
import io.github.gpa4j.internal.shared.device.CounterDescription;
import io.github.gpa4j.internal.shared.device.Derivation;
import io.github.gpa4j.internal.shared.device.KnownCounters;
import io.github.gpa4j.internal.shared.text.CounterHints;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.IOException;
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
        KnownCounters known = KnownCounters.load(device.definitionFiles());
        CounterDescription defined = known.describe(name.strip()).orElse(null);
        OpenDevice open;
        try {
            open = device.open();
        } catch (GpaException noDevice) {
            explainWithoutDevice(page, known, defined, noDevice);
            return 0;
        }
        try (open) {
            GpaContext gpa = open.gpa();
            introduce(page, defined != null ? defined : CounterDescription.of(gpa.counter(name)));
            describeOnDevice(page, gpa);
            if (defined != null) {
                describeFamilies(page, known, defined.name());
            }
        }
        return 0;
    }

    private void explainWithoutDevice(
            Page page, KnownCounters known, @Nullable CounterDescription defined, GpaException noDevice) {
        if (defined == null) {
            throw new IllegalArgumentException(
                    "No definition has a counter '" + Names.printable(name) + "'"
                            + CounterHints.suggestion(name, known.names()) + " A raw counter needs a device. "
                            + noDevice.getMessage(),
                    noDevice);
        }
        introduce(page, defined);
        page.heading("On this machine");
        page.field("No device", String.valueOf(noDevice.getMessage()));
        describeFamilies(page, known, defined.name());
    }

    private static void introduce(Page page, CounterDescription counter) {
        page.line(counter.name());
        page.field("Unit", Page.unit(counter.unit()));
        page.field("Group", counter.group());
        page.field("Meaning", counter.summary());
        page.field("Reading it", counter.reading());
        page.field("Caveat", counter.caveat());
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

    private static void describeFamilies(Page page, KnownCounters known, String counter) {
        Optional<Derivation> common = known.commonDerivation(counter);
        if (known.isQuery(counter)) {
            page.heading("In every family, wherever the driver has this query.");
        } else if (common.isPresent()) {
            page.heading("In every family, wherever the device has its inputs");
            describe(page, common.get());
        } else {
            known.derivationsByFamily(counter).forEach((derivation, families) -> {
                page.heading("In " + String.join(", ", families));
                describe(page, derivation);
            });
        }
    }

    private static void describe(Page page, Derivation derivation) {
        page.field("Formula", derivation.formula());
        derivation.parts().forEach(part -> page.field("  where", part));
        derivation.differences().forEach(difference -> page.field("Differs", difference));
        derivation.doubts().forEach(doubt -> page.field("Unconfirmed", doubt));
    }
}
