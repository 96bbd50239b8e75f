package io.github.gpa4j.cli;

import io.github.gpa4j.internal.shared.text.Names;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output as a file or a pipe. It keeps the failure that a print writer would swallow. */
final class RedirectedOutput extends FilterOutputStream {
    private @Nullable String failure;

    RedirectedOutput(OutputStream out) {
        super(out);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException refused) {
            failure = String.valueOf(refused.getMessage());
            throw refused;
        }
    }

    /** Returns why output was lost, unless a pipe's reader had had enough, as {@code head} does. */
    Optional<String> loss() {
        // Java tells the two apart only in words.
        return Optional.ofNullable(failure).filter(cause -> !Names.key(cause).contains("pipe"));
    }
}
