package io.github.gpa4j.cli.view;

import io.github.gpa4j.report.internal.shared.LiveReport;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The live page of a game that is about to start. It lasts as long as the game does. */
public final class GameView implements AutoCloseable {
    private static final Duration MAX_WAIT_FOR_PAGE = Duration.ofSeconds(20);

    private final Path file;
    private final boolean temporary;
    private final LiveReport report;
    private @Nullable ViewServer server;

    private GameView(Path file, boolean temporary) {
        this.file = file;
        this.temporary = temporary;
        report = LiveReport.ofNext(file);
    }

    /** Prepares to show a recording; with null, one that is deleted afterwards. */
    public static GameView of(@Nullable Path recording) throws IOException {
        if (recording != null && recording.toString().contains("%p")) {
            throw new IllegalArgumentException("--view must know the recording's name. Leave %p out of --out.");
        }
        return recording == null
                ? new GameView(Files.createTempFile("gpa4j-", ".gpa"), true)
                : new GameView(recording, false);
    }

    /** Returns the file that the game is to record to. */
    public Path file() {
        return file;
    }

    /** Starts the server, and returns the page's address. */
    public synchronized URI serve(PortOption port) throws IOException {
        server = ViewServer.start(report, port.number());
        return server.address();
    }

    /** Gives a page that is open a moment to fetch the whole run, which it then keeps, and stops. */
    @Override
    public synchronized void close() {
        if (server != null) {
            long deadline = System.nanoTime() + MAX_WAIT_FOR_PAGE.toNanos();
            while (server.hasViewer() && report.owesEnd() && deadline - System.nanoTime() > 0) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            }
            server.close();
            server = null;
        }
        report.close();
        if (temporary && !file.toFile().delete()) {
            file.toFile().deleteOnExit();
        }
    }
}
