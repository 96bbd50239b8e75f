package io.github.gpa4j;

/** An open sample, for try-with-resources. Do not keep it after closing. */
public interface Sample extends AutoCloseable {
    /** Ends the sample. In a session it must be the innermost open one. */
    @Override
    void close();
}
