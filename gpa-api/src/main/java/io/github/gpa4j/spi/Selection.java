package io.github.gpa4j.spi;

/** A {@link PassRequest} that a driver has accepted, in whatever form that driver's tracks need. */
public interface Selection {
    /** Returns what was asked for. */
    PassRequest request();
}
