package io.github.gpa4j.report.internal.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** The event types. Their names and fields are part of the product, as a file format is. */
final class Events {
    /** Flight Recorder's tools show this length of time as "N/A". */
    static final long NO_TIME = Long.MIN_VALUE;

    private Events() {}

    @Name("gpa4j.Frame")
    @Label("Frame")
    @Category("GPU")
    @Description("One frame of the game.")
    @StackTrace(false)
    static final class FrameEvent extends Event {
        @Label("Frame")
        long frame;

        @Label("Frame Time")
        @Timespan
        long frameTime;

        @Label("GPU Time")
        @Timespan
        long gpuTime;

        @Label("Doubt")
        @Description("Why the times are suspect; empty if they are not.")
        String doubt = "";
    }

    @Name("gpa4j.Sample")
    @Label("GPU Sample")
    @Category("GPU")
    @Description("One run of a sample, placed where the GPU worked on it.")
    @StackTrace(false)
    static final class SampleEvent extends Event {
        @Label("Frame")
        long frame;

        @Label("Path")
        String path = "";

        @Label("GPU Time")
        @Timespan
        long gpuTime;

        @Label("CPU Time")
        @Timespan
        long cpuTime;

        @Label("Doubt")
        @Description("Why the times are suspect; empty if they are not.")
        String doubt = "";
    }

    @Name("gpa4j.CounterValue")
    @Label("GPU Counter Value")
    @Category("GPU")
    @Description("A measured or estimated value of a counter in a sample, children included.")
    @StackTrace(false)
    static final class ValueEvent extends Event {
        @Label("Frame")
        long frame;

        @Label("Path")
        String path = "";

        @Label("Counter")
        String counter = "";

        @Label("Value")
        double value;

        @Label("Unit")
        String unit = "";

        @Label("Status")
        String status = "";
    }
}
