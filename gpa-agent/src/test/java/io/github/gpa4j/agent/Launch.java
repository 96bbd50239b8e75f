package io.github.gpa4j.agent;

import io.github.gpa4j.agent.internal.shared.options.OptionText;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game under the packaged agent, with nothing on its class path but itself and LWJGL. */
final class Launch {
    private final Path recording;
    private final List<String> options =
            new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-CreateCoredumpOnCrash"));
    private List<Path> libraries = Jars.lwjgl("oldest");
    private Path javaHome = Path.of(System.getProperty("java.home"));
    private DriverSetup driver = DriverSetup.llvmpipe(Mesa.V22);
    private boolean window;
    private List<String> prefix = List.of();

    Launch(Path folder, String agentOptions) {
        recording = folder.resolve("a game, 1.gpa");
        option("-javaagent:" + Jars.AGENT + "=" + OptionText.pair("out", recording.toString()) + "," + agentOptions);
    }

    Launch withoutAgent() {
        options.removeIf(option -> option.startsWith("-javaagent"));
        return this;
    }

    Launch option(String... more) {
        options.addAll(List.of(more));
        return this;
    }

    Launch libraries(List<Path> jars) {
        libraries = jars;
        return this;
    }

    Launch javaHome(Path home) {
        javaHome = home;
        return this;
    }

    Launch on(DriverSetup setup) {
        driver = setup;
        return this;
    }

    /** Sets variables, each given as {@code NAME=value}. */
    Launch withEnvironment(String... variables) {
        prefix = Stream.concat(Stream.of("env"), Stream.of(variables)).toList();
        return this;
    }

    Launch inWindow(boolean wanted) {
        window = wanted;
        return this;
    }

    Outcome run(Class<?> game, String... arguments) {
        ChildJvm child = ChildJvm.on(driver);
        return (window ? child.underXvfb() : child).runCommand(command(game, arguments));
    }

    /** Starts the game with its standard error in a file. The caller ends it. */
    Process start(Path log, Class<?> game, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command(game, arguments)).redirectError(log.toFile());
        builder.environment().putAll(driver.environment());
        return builder.start();
    }

    Path file() {
        return recording;
    }

    Recorded recorded() {
        return Recorded.in(recording);
    }

    private List<String> command(Class<?> game, String... arguments) {
        List<Path> classPath = new ArrayList<>(List.of(Jars.GAMES));
        classPath.addAll(libraries);
        List<String> command =
                new ArrayList<>(List.of(javaHome.resolve("bin/java").toString()));
        command.addAll(0, prefix);
        command.addAll(options);
        command.addAll(List.of("-cp", Jars.path(classPath), game.getName()));
        command.addAll(List.of(arguments));
        return command;
    }
}
