package io.github.gpa4j.cli.agent;

import io.github.gpa4j.agent.internal.shared.control.ControlAction;
import io.github.gpa4j.agent.internal.shared.control.ControlClient;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Steers the agent in a running game. */
@Command(name = "control", description = "Steer the agent in a running game.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class ControlCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "PID", description = "The process id of the game, or of its gpa run.")
    private long pid;

    @Parameters(
            index = "1",
            paramLabel = "ACTION",
            description = {
                "pause: end the interval and print its summary.",
                "resume: begin a new interval.",
                "reset: like pause and resume, and empty the totals.",
                "status: print the running interval so far.",
                "draws: sample the next frame draw by draw.",
                "experiments: find what limits the dearest passes.",
                "counters: read the counters that follow from now on."
            })
    private ControlAction action;

    @Parameters(index = "2..*", paramLabel = "COUNTER", description = "For counters: names or patterns.")
    private List<String> counters = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        spec.commandLine()
                .getOut()
                .println(Names.printableLines(
                        ControlClient.send(pid, action, counters).stripTrailing()));
        return 0;
    }
}
