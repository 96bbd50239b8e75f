package io.github.gpa4j.checks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.internal.shared.options.Mode;
import io.github.gpa4j.agent.internal.shared.options.OptionText;
import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Compares the names that users depend on with {@code dev/checks/listings}, so that a change to them shows in review.
 */
class ListingsTest {
    private static final String REGENERATE =
            "mvn -Dquick -pl dev/checks -am test -Dtest=ListingsTest -Dgpa4j.regenerate";

    @ParameterizedTest
    @MethodSource("io.github.gpa4j.checks.Library#all")
    void thePublicApiIsAsListed(Library library) throws IOException {
        List<String> lines =
                new ArrayList<>(List.of("module " + library.descriptor().name()));
        for (Class<?> type : library.publicTypes()) {
            lines.add("");
            lines.addAll(ApiListing.of(type));
        }
        compare(library.name(), lines);
    }

    @Test
    void theCommandsAreAsListed() throws IOException {
        compare("commands", describe(Gpa.commandLine()).toList());
    }

    @Test
    void theAgentsOptionsAreAsListed() throws IOException {
        Stream<String> modes = Stream.of(Mode.values()).map(mode -> "mode=" + Names.key(mode.name()));
        compare(
                "agent",
                Stream.concat(OptionText.forms().stream(), modes).sorted().toList());
    }

    @Test
    void theCountersAreAsListed() throws IOException {
        compare(
                "counters",
                Definitions.load(List.of()).meanings().stream()
                        .map(counter -> counter.name() + " " + counter.unit())
                        .sorted()
                        .toList());
    }

    private static Stream<String> describe(CommandLine command) {
        CommandLine.Model.CommandSpec spec = command.getCommandSpec();
        return Stream.of(
                        Stream.of(spec.qualifiedName()),
                        spec.positionalParameters().stream().map(parameter -> "  " + value(parameter)),
                        spec.options().stream().map(ListingsTest::option).sorted(),
                        new TreeMap<>(command.getSubcommands())
                                .values().stream().flatMap(ListingsTest::describe))
                .flatMap(Function.identity());
    }

    private static String option(OptionSpec option) {
        String names = String.join(", ", option.names()) + (option.negatable() ? ", and with no-" : "");
        return "  " + names + (option.arity().max() == 0 ? "" : " " + value(option));
    }

    private static String value(ArgSpec argument) {
        Object[] choices = argument.auxiliaryTypes()[0].getEnumConstants();
        return argument.paramLabel()
                + (argument.isMultiValue() ? "..." : "")
                + (choices == null ? "" : " " + Arrays.toString(choices))
                + (argument.required() ? " (required)" : "")
                + (argument.defaultValue() == null ? "" : " (default " + argument.defaultValue() + ")");
    }

    private static void compare(String name, List<String> actual) throws IOException {
        Path file = Project.root().resolve("dev/checks/listings/" + name + ".txt");
        if (System.getProperty("gpa4j.regenerate") != null) {
            Files.writeString(file, String.join("\n", actual) + "\n");
        }
        assertThat(Files.exists(file) ? Files.readAllLines(file) : List.<String>of())
                .withFailMessage(
                        "dev/checks/listings/%s.txt is out of date. Regenerate it and read the diff: a line that"
                                + " goes or changes breaks users.%n  %s",
                        name, REGENERATE)
                .isEqualTo(actual);
    }
}
