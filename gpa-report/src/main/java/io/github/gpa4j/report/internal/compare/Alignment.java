package io.github.gpa4j.report.internal.compare;

/** What places a frame in its run, so that the same stretch of each run shows the same part of a script. */
public enum Alignment {
    /** The runs have about as many frames, as when a script steps with each frame. */
    BY_FRAME,
    /** The runs last about as long, as when a script follows the clock. */
    BY_TIME,
    /** The runs differ in both. */
    NONE
}
