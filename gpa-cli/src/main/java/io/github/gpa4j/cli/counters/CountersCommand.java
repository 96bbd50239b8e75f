package io.github.gpa4j.cli.counters;

import io.github.gpa4j.Counter;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.DeviceOptions;
import io.github.gpa4j.cli.OpenDevice;
import io.github.gpa4j.cli.opencl.OpenClDevice;
import io.github.gpa4j.internal.shared.device.KnownCounters;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.CounterHints;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Lists the counters that a device offers. */
@Command(name = "counters", description = "List the counters that the device offers.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class CountersCommand implements Callable<Integer> {
    private static final int MAX_REASONS = 5;

    @Spec
    private CommandSpec spec;

    @Mixin
    private DeviceOptions device;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATTERN",
            description = "Part of a name, a pattern such as 'L2*', or a group. "
                    + "One with a dot, such as 'TA.*', matches raw counters.")
    private String pattern = "";

    @Option(names = "--raw", description = "List raw counters, the hardware's own events, in place of named ones.")
    private boolean raw;

    @Override
    public Integer call() throws IOException {
        Page page = new Page(spec.commandLine().getOut());
        boolean listed;
        try (OpenDevice open = device.open()) {
            listed = list(page, open.gpa());
        } catch (GpaException noOpenGl) {
            if (device.named() || !listOpenCl(page)) {
                throw noOpenGl;
            }
            page.heading("There is no usable OpenGL; 'gpa doctor' says why.");
            return 0;
        }
        boolean listedOpenCl = !device.named() && listOpenCl(page);
        return listed || listedOpenCl ? 0 : 1;
    }

    /** Lists the OpenCL devices that have a matching counter, and returns whether there was one. */
    private boolean listOpenCl(Page page) {
        boolean listed = false;
        for (OpenClDevice each : OpenClDevice.available()) {
            try (OpenDevice open = OpenDevice.on(each, device.definitionFiles())) {
                if (!namedMatches(open.gpa()).isEmpty()
                        || !matching(open.gpa().rawCounters()).isEmpty()) {
                    page.heading("OpenCL, as --device " + each.name());
                    listed |= list(page, open.gpa());
                }
            } catch (GpaException failure) {
                page.heading("Cannot open " + each.name() + ": " + failure.getMessage());
            }
        }
        return listed;
    }

    /** Returns whether any counter matched. */
    private boolean list(Page page, GpaContext gpa) {
        List<Counter> named = namedMatches(gpa);
        List<Counter> events = named.isEmpty() ? matching(gpa.rawCounters()) : List.of();
        page.line(gpa.device().toString());
        if (!named.isEmpty()) {
            list(page, named, counter -> firstSentence(counter.summary()));
            page.heading(Page.count(named.size(), "named counter", "named counters")
                    + "; 'gpa explain NAME' tells more."
                    + (gpa.rawCounters().isEmpty()
                            ? " 'gpa doctor' says why there are no hardware counters."
                            : " --raw lists the " + gpa.rawCounters().size() + " raw ones."));
        } else if (!events.isEmpty()) {
            list(page, events, Counter::summary);
            page.heading(Page.count(events.size(), "raw counter", "raw counters") + ".");
        } else {
            explainNoMatch(page, gpa);
            return false;
        }
        return true;
    }

    private List<Counter> namedMatches(GpaContext gpa) {
        return raw || pattern.contains(".") ? List.of() : matching(gpa.counters());
    }

    private List<Counter> matching(List<Counter> counters) {
        return counters.stream()
                .filter(counter -> matches(counter.name(), counter.group()))
                .toList();
    }

    private boolean matches(String name, String group) {
        String typed = pattern.strip();
        return Names.matches(typed.contains("*") ? typed : "*" + typed + "*", name) || group.equalsIgnoreCase(typed);
    }

    private static void list(Page page, List<Counter> counters, Function<Counter, String> description) {
        Map<String, List<Counter>> groups = counters.stream()
                .collect(Collectors.groupingBy(Counter::group, LinkedHashMap::new, Collectors.toList()));
        TableLayout<Counter> layout = new TableLayout<Counter>()
                .depth(counter -> 1)
                .text("", Counter::name)
                .text("", counter -> Page.unit(counter.unit()))
                .text("", description);
        groups.forEach((group, members) -> {
            page.heading(group);
            layout.table(members).toString().lines().forEach(page::line);
        });
    }

    private static String firstSentence(String text) {
        int end = text.indexOf(". ");
        return (end < 0 ? text : text.substring(0, end + 1)).replace('\n', ' ');
    }

    private void explainNoMatch(Page page, GpaContext gpa) {
        if (raw || pattern.contains(".")) {
            page.heading(
                    gpa.rawCounters().isEmpty()
                            ? "This device has no raw counters; 'gpa doctor' says why."
                            : "No raw counter matches '" + pattern + "'" + suggestion(gpa.rawCounters()));
            return;
        }
        page.heading("No counter of this device matches '" + pattern + "'" + suggestion(gpa.counters()));
        KnownCounters known = KnownCounters.load(device.definitionFiles());
        known.names().stream()
                .flatMap(name -> known.describe(name).stream())
                .filter(counter -> matches(counter.name(), counter.group()))
                .limit(MAX_REASONS)
                .forEach(counter -> gpa.whyUnsupported(counter.name()).ifPresent(page::line));
    }

    private String suggestion(List<Counter> counters) {
        return CounterHints.suggestion(
                pattern.replace("*", "").strip(),
                counters.stream().map(Counter::name).toList());
    }
}
