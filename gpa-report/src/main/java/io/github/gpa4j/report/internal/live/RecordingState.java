package io.github.gpa4j.report.internal.live;

/** What can be said of a recording that is being followed, and of the game that writes it. */
public enum RecordingState {
    WAITING("Waiting", "Nothing has been recorded yet. The game begins when it first uses LWJGL."),
    READING("Reading", "What has been recorded so far is being read."),
    LIVE("Live", ""),
    PAUSED("Paused", "The game goes on unwatched. These are the last frames before the pause."),
    STALLED("No frames", "The game is running, but no new frame has come for some seconds."),
    ENDED("Ended", "The recording is complete. This is the whole run."),
    KILLED(
            "Stopped",
            "The game is gone without ending its recording. This is the whole run, as far as it was written."),
    QUIET("Not growing", "The recording has no end, and nothing is being added. This is all of it so far."),
    DELETED("Deleted", "The recording's file is gone. This is what had been read."),
    UNREADABLE("Unreadable", "");

    private final String title;
    private final String sentence;

    RecordingState(String title, String sentence) {
        this.title = title;
        this.sentence = sentence;
    }

    /** Returns a word or two for it. */
    public String title() {
        return title;
    }

    /** Returns what it means for the figures on the page; empty if that needs no saying. */
    public String sentence() {
        return sentence;
    }

    /** Returns whether no more is to be expected, so that the whole run is shown in place of its latest frames. */
    public boolean isOver() {
        return this == ENDED || this == KILLED || this == QUIET;
    }

    /** Returns whether a game is still writing. */
    public boolean isRunning() {
        return this == LIVE || this == PAUSED || this == STALLED;
    }

    /** Returns whether there are figures to show. */
    public boolean hasFigures() {
        return this != WAITING && this != READING && this != UNREADABLE;
    }
}
