package io.github.gpa4j.cli;

import io.github.gpa4j.internal.shared.text.Names;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Shows that a long command is getting on. A terminal gets one line, rewritten in place and wiped at the end; a log
 * gets a plain line every few seconds, so a quick command leaves nothing in it.
 */
public final class Progress implements AutoCloseable {
    private static final long TERMINAL_PERIOD = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LOG_PERIOD = TimeUnit.SECONDS.toNanos(5);
    /** A line that wraps cannot be rewritten. */
    private static final int MAX_WIDTH = 79;

    private final PrintWriter out;
    private final boolean terminal;
    private final LongSupplier clock;
    private long due;
    private int shownWidth;

    Progress(PrintWriter out, boolean terminal, LongSupplier clock) {
        this.out = out;
        this.terminal = terminal;
        this.clock = clock;
        due = clock.getAsLong() + (terminal ? 0 : LOG_PERIOD);
    }

    /** Starts showing progress on a command's standard error. */
    public static Progress on(PrintWriter err) {
        return new Progress(err, errorOnTerminal(), System::nanoTime);
    }

    /** Returns whether standard output may reach the screen, where it would run into the progress line. */
    public boolean sharesTheScreen() {
        return terminal && !Files.isRegularFile(Path.of("/dev/stdout"));
    }

    /** Shows what is being done and how much of it is, from 0 to 1. */
    public void show(String activity, double fraction) {
        show(activity + " " + Math.round(100 * Math.max(0, Math.min(1, fraction))) + "%");
    }

    /** Shows what is being done. Calls that come too fast to read are skipped. */
    public void show(String activity) {
        long now = clock.getAsLong();
        if (now - due < 0) {
            return;
        }
        due = now + (terminal ? TERMINAL_PERIOD : LOG_PERIOD);
        String line = Names.printable(activity);
        if (terminal) {
            rewrite(line.substring(0, Math.min(MAX_WIDTH, line.length())));
        } else {
            out.println(line);
        }
        out.flush();
    }

    /** Wipes the line, so that other output can follow. */
    @Override
    public void close() {
        if (shownWidth > 0) {
            rewrite("");
            out.print('\r');
            out.flush();
        }
    }

    /** Pads with spaces, since not every Windows console knows the escape that clears a line. */
    private void rewrite(String line) {
        out.print("\r" + line + " ".repeat(Math.max(0, shownWidth - line.length())));
        shownWidth = line.length();
    }

    /** Java knows only of input and output together, yet a long command's output mostly goes to a file. */
    private static boolean errorOnTerminal() {
        try {
            Path device = Files.readSymbolicLink(Path.of("/proc/self/fd/2"));
            return device.toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return onTerminal();
        }
    }

    /** Returns whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull") // It is null on Java 17.
    public static boolean onTerminal() {
        Console console = System.console();
        if (console == null) {
            return false;
        }
        try {
            // Java 22 to 24 give a console even when output is redirected.
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }
}
