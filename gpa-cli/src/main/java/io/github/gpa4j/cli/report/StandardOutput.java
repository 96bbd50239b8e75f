package io.github.gpa4j.cli.report;

import io.github.gpa4j.cli.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** Standard output that wipes the progress line before its first text, and stops the work once it is closed. */
final class StandardOutput extends Writer {
    private final PrintWriter out;
    private final Progress progress;
    private boolean begun;

    StandardOutput(PrintWriter out, Progress progress) {
        this.out = out;
        this.progress = progress;
    }

    boolean begun() {
        return begun;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        if (!begun) {
            begun = true;
            progress.close();
        }
        out.write(text, offset, length);
        flush();
    }

    @Override
    public void flush() throws IOException {
        if (out.checkError()) {
            throw new IOException("The report is incomplete: standard output was closed, or its disk is full.");
        }
    }

    @Override
    public void close() throws IOException {
        flush();
    }
}
