package io.github.gpa4j.spi;

/** Something that a driver reads directly. */
public sealed interface RawCounter permits Query, Event {
    /** Returns the name that enables it. */
    String counterName();

    /** Returns how many readings the driver gives for it in each span. */
    int readingCount();
}
