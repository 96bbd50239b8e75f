package io.github.gpa4j.report.internal.format;

/** What marks a recording, and its limits. */
final class Format {
    static final String NAME = "gpa4j-recording";
    static final int VERSION = 1;
    /** The header is short, so a foreign file is refused without reading much of it. */
    static final int MAX_HEADER_LENGTH = 4096;

    static final int MAX_LINE_LENGTH = 64 << 20;
    static final int MAX_PATH_LENGTH = 65_536;
    static final int MAX_SAMPLE_DEPTH = 512;

    private Format() {}
}
