package io.github.gpa4j.cli.agent;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts the game on this terminal, and outlives it so that its summary is printed before the prompt returns. */
final class GameProcess {
    private static final String TOOL_OPTIONS = "JAVA_TOOL_OPTIONS";
    private static final long SIGNAL_GRACE_SECONDS = 1;
    private static final long EXIT_PATIENCE_SECONDS = 30;

    private GameProcess() {}

    /**
     * Returns the game's exit status.
     *
     * @param beforeHalt is run once the game has ended, if a signal is ending this process too
     */
    static int run(List<String> command, String agentOption, Runnable beforeHalt) throws IOException {
        Process game = start(command, agentOption);
        Thread onSignal = new Thread(() -> endWith(game, beforeHalt), "gpa-run-exit");
        Runtime.getRuntime().addShutdownHook(onSignal);
        int status = game.onExit().join().exitValue();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException signalled) {
            // The hook is running, and ends this process with the same status.
        }
        return status;
    }

    private static Process start(List<String> command, String agentOption) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command)).inheritIO();
        try {
            addAgent(builder, agentOption);
            return builder.start();
        } catch (IOException failure) {
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            throw new IOException(
                    "Cannot start '" + command.get(0) + "' (" + cause.getMessage()
                            + "). Give the game's command after --, as in: gpa run -- java -jar game.jar",
                    failure);
        }
    }

    private static void addAgent(ProcessBuilder builder, String agentOption) throws IOException {
        String program = builder.command().get(0);
        if (!JavaLauncher.is(program)) {
            // Every JVM reads this variable, however a script or native launcher starts it.
            builder.environment().merge(TOOL_OPTIONS, '"' + agentOption + '"', (theirs, ours) -> ours + " " + theirs);
        } else if (JavaLauncher.lacksModule(program, "java.instrument")) {
            // Such a JVM would abort before any code of the agent could run.
            System.err.println("gpa: The game runs unprofiled, because its runtime lacks the module java.instrument."
                    + " Add that to jlink's --add-modules, or start the game with a full JDK.");
        } else {
            builder.command().add(1, agentOption);
        }
    }

    /** Ctrl-C reaches the game too. A signal to this process alone does not, so it is passed on. */
    private static void endWith(Process game, Runnable beforeHalt) {
        List<ProcessHandle> started =
                Stream.concat(Stream.of(game.toHandle()), game.descendants()).toList();
        // On Windows destroy kills a process outright, so there it is the last resort.
        boolean gentle = game.supportsNormalTermination();
        if (!allEnd(started, gentle ? SIGNAL_GRACE_SECONDS : EXIT_PATIENCE_SECONDS)) {
            started.forEach(ProcessHandle::destroy);
        }
        if (allEnd(started, EXIT_PATIENCE_SECONDS)) {
            beforeHalt.run();
            Runtime.getRuntime().halt(game.onExit().join().exitValue());
        }
    }

    private static boolean allEnd(List<ProcessHandle> processes, long seconds) {
        CompletableFuture<?>[] exits =
                processes.stream().map(ProcessHandle::onExit).toArray(CompletableFuture[]::new);
        return CompletableFuture.allOf(exits)
                .thenApply(ended -> true)
                .completeOnTimeout(false, seconds, TimeUnit.SECONDS)
                .join();
    }
}
