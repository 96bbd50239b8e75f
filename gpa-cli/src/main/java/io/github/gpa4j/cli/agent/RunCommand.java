package io.github.gpa4j.cli.agent;

import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import io.github.gpa4j.agent.internal.shared.options.OptionText;
import io.github.gpa4j.cli.view.GameView;
import io.github.gpa4j.cli.view.PortOption;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a game under the agent. Each option is the agent's own of the same name, and the agent's code checks it. */
@Command(
        name = "run",
        description = "Profile an unchanged LWJGL 3 game, and exit with its status.",
        footer = "%nExample: gpa run --out game.gpa -- java -jar game.jar",
        sortOptions = false,
        modelTransformer = RunCommand.StopAtCommand.class)
public final class RunCommand implements Callable<Integer> {
    @Option(names = "--out", paramLabel = "FILE", description = "Write a recording as well as the summary.")
    private @Nullable String out;

    @Option(
            names = "--full",
            negatable = true,
            description = "End with every table, not one screen. On if an option asks for particular figures.")
    private @Nullable Boolean full;

    @Option(names = "--overlay", description = "Show the figures in the game's window. F9 hides them.")
    private boolean overlay;

    @Option(names = "--view", description = "Serve a live page to this machine's browser, and print its address.")
    private boolean view;

    @Mixin
    private PortOption port = new PortOption();

    @Option(names = "--mode", paramLabel = "MODE", description = "auto (the default), count, time or trace.")
    private @Nullable String mode;

    @Option(names = "--include", split = ",", paramLabel = "PATTERN", description = "List only these functions.")
    private List<String> include = new ArrayList<>();

    @Option(names = "--exclude", split = ",", paramLabel = "PATTERN", description = "Leave these functions out.")
    private List<String> exclude = new ArrayList<>();

    @Option(names = "--errors", description = "Check for a GL error after every call.")
    private boolean errors;

    @Option(
            names = "--memory",
            negatable = true,
            description = "Follow buffers, textures and renderbuffers. On unless the mode is count.")
    private @Nullable Boolean memory;

    @Option(names = "--counters", split = ",", paramLabel = "NAME", description = "GPU counters to read (GPUTime).")
    private List<String> counters = new ArrayList<>();

    @Option(names = "--no-counters", description = "Read no GPU counter, and tell no passes apart.")
    private boolean noCounters;

    @Option(names = "--stable-clocks", description = "Ask the driver to hold the GPU's clocks steady.")
    private boolean stableClocks;

    @Option(names = "--definitions", paramLabel = "FILE", description = "A file of your own counters.")
    private List<String> definitions = new ArrayList<>();

    @Option(names = "--draw-by-draw", paramLabel = "FRAME", description = "Sample this frame draw by draw.")
    private @Nullable String drawByDraw;

    @Option(names = "--experiments", description = "Find what limits the dearest passes. The picture flickers.")
    private boolean experiments;

    @Option(names = "--delay", paramLabel = "TIME", description = "Begin after this time, such as 10s.")
    private @Nullable String delay;

    @Option(names = "--duration", paramLabel = "TIME", description = "Pause after this time; the game goes on.")
    private @Nullable String duration;

    @Option(names = "--paused", description = "Wait for 'gpa control PID resume'.")
    private boolean paused;

    @Option(names = "--trace-limit", paramLabel = "CALLS", description = "The most calls to trace (100000).")
    private @Nullable String traceLimit;

    @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "java and its arguments, or any launcher.")
    private List<String> command = new ArrayList<>();

    /** Leaves the game's own options to the game, even where {@code --} was forgotten. */
    static final class StopAtCommand implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            spec.parser().stopAtPositional(true);
            return spec;
        }
    }

    @Override
    public Integer call() throws IOException {
        if (!view) {
            if (port.given()) {
                throw new IllegalArgumentException("--port is that of the live page. Add --view.");
            }
            return GameProcess.run(command, agentOption(out), () -> {});
        }
        try (GameView page = GameView.of(out == null ? null : Path.of(out))) {
            URI address = page.serve(port);
            String agent = agentOption(page.file().toString());
            System.err.println("gpa: The live page is at " + address);
            return GameProcess.run(command, agent, page::close);
        }
    }

    private String agentOption(@Nullable String recording) throws IOException {
        String options = agentOptions(recording);
        AgentOptions.parse(options);
        return "-javaagent:" + AgentJar.unpack() + "=" + options;
    }

    private String agentOptions(@Nullable String recording) {
        StringJoiner text = new StringJoiner(",");
        BiConsumer<String, @Nullable String> add = (name, value) -> {
            if (value != null) {
                text.add(OptionText.pair(name, value));
            }
        };
        add.accept("out", recording == null ? null : absolute(recording));
        add.accept("full", full == null ? null : full.toString());
        add.accept("overlay", overlay ? "true" : null);
        add.accept("stable-clocks", stableClocks ? "true" : null);
        add.accept("mode", mode);
        include.forEach(pattern -> add.accept("include", pattern.strip()));
        exclude.forEach(pattern -> add.accept("exclude", pattern.strip()));
        add.accept("errors", Boolean.toString(errors));
        add.accept("memory", memory == null ? null : memory.toString());
        counters().forEach(name -> add.accept("counters", name.strip()));
        definitions.forEach(file -> add.accept("definitions", absolute(file)));
        add.accept("draw-by-draw", drawByDraw);
        add.accept("experiments", Boolean.toString(experiments));
        add.accept("delay", delay);
        add.accept("duration", duration);
        add.accept("paused", Boolean.toString(paused));
        add.accept("trace-limit", traceLimit);
        return text.toString();
    }

    private List<String> counters() {
        if (noCounters && !counters.isEmpty()) {
            throw new IllegalArgumentException("Give --counters or --no-counters, not both.");
        }
        if (noCounters && experiments) {
            throw new IllegalArgumentException("Experiments need GPUTime. Leave out --no-counters.");
        }
        return counters.isEmpty() && !noCounters ? List.of("GPUTime") : counters;
    }

    /** A launcher may change the working folder. */
    private static String absolute(String file) {
        return Path.of(file).toAbsolutePath().toString();
    }
}
