package io.github.gpa4j.agent.internal.shared.control;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.agent.internal.shared.options.CounterNames;
import io.github.gpa4j.fuzz.Checks;
import io.github.gpa4j.mock.MockBackend;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Sends a request to a control server in this process, which takes counter names as the agent does. */
public final class ControlTarget {
    private static final long PID = ProcessHandle.current().pid();

    static {
        try {
            ControlServer server = ControlServer.open(PID, ControlTarget::obey);
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            Thread thread = new Thread(server::serve);
            thread.setDaemon(true);
            thread.start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private ControlTarget() {}

    /** Tries one input. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        String request = new String(bytes, StandardCharsets.UTF_8);
        // The command refuses a longer one before it connects.
        if (request.getBytes(StandardCharsets.UTF_8).length <= ControlServer.MAX_REQUEST_LENGTH) {
            String answer = ControlClient.exchange(PID, request);
            if (!answer.startsWith(ControlServer.DONE) && !answer.startsWith(ControlServer.REFUSED)) {
                throw new AssertionError("The server failed, and answered '" + answer + "'.");
            }
        }
    }

    private static String obey(ControlAction action, List<String> counters) {
        if (action != ControlAction.COUNTERS) {
            return action.name();
        }
        try (GpaContext gpa = GpaContext.open(MockBackend.of("navi21"))) {
            CounterNames.check(counters, List.of());
            return gpa.enableAvailable(counters.toArray(String[]::new)).toString();
        } catch (IllegalArgumentException refusal) {
            Checks.requireOurOwn(refusal);
            throw new IllegalStateException(refusal.getMessage(), refusal);
        }
    }
}
