package io.github.gpa4j.cli.view;

import io.github.gpa4j.report.internal.shared.LiveReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Serves a recording's page until it is interrupted. */
@Command(
        name = "view",
        description = "Serve the page of a recording to this machine's browser, and follow it while it grows.",
        footer = "%nExample: gpa view game.gpa")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class ViewCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The recording, finished or not.")
    private Path file;

    @Mixin
    private PortOption port;

    @Override
    public Integer call() throws IOException {
        try (LiveReport report = LiveReport.of(file);
                ViewServer server = ViewServer.start(report, port.number())) {
            spec.commandLine().getOut().println(server.address());
            spec.commandLine().getErr().println("gpa: Open that address in a browser. Ctrl-C stops the server.");
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }
}
