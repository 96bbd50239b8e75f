package io.github.gpa4j;

/** How a {@link FrameProfiler} works. Immutable: each {@code with} method returns a changed copy. */
public final class FrameOptions {
    private static final FrameOptions DEFAULTS = new FrameOptions(16, 4, 240, 0, false);

    private final int ringSize;
    private final int hardwareInterval;
    private final int statisticsWindow;
    private final int memoryInterval;
    private final boolean debugGroups;

    private FrameOptions(
            int ringSize, int hardwareInterval, int statisticsWindow, int memoryInterval, boolean debugGroups) {
        this.ringSize = within("ring size", ringSize, 2, 1024);
        this.hardwareInterval = within("hardware interval", hardwareInterval, 1, 1_000_000);
        this.statisticsWindow = within("statistics window", statisticsWindow, 1, 100_000);
        this.memoryInterval = within("memory interval", memoryInterval, 0, 1_000_000);
        this.debugGroups = debugGroups;
    }

    /** Returns a ring of 16 frames, hardware counters in one frame of 4, and statistics over 240 frames. */
    public static FrameOptions defaults() {
        return DEFAULTS;
    }

    /** Sets how many frames can be in flight before new ones are dropped: 2 to 1,024. */
    public FrameOptions withRingSize(int frames) {
        return new FrameOptions(frames, hardwareInterval, statisticsWindow, memoryInterval, debugGroups);
    }

    /** Reads one hardware pass in every so many frames. With 1, no frame has an undisturbed time. */
    public FrameOptions withHardwareInterval(int frames) {
        return new FrameOptions(ringSize, frames, statisticsWindow, memoryInterval, debugGroups);
    }

    /** Sets how many of the latest frames the statistics cover: 1 to 100,000. */
    public FrameOptions withStatisticsWindow(int frames) {
        return new FrameOptions(ringSize, hardwareInterval, frames, memoryInterval, debugGroups);
    }

    /** Takes a memory snapshot, which allocates, in every so many frames; 0, the default, takes none. */
    public FrameOptions withMemoryInterval(int frames) {
        return new FrameOptions(ringSize, hardwareInterval, statisticsWindow, frames, debugGroups);
    }

    /** Makes each sample a debug group or label too, so that RenderDoc shows the same names. Off by default. */
    public FrameOptions withDebugGroups(boolean wanted) {
        return new FrameOptions(ringSize, hardwareInterval, statisticsWindow, memoryInterval, wanted);
    }

    /** Returns how many frames can be in flight. */
    public int ringSize() {
        return ringSize;
    }

    /** Returns the number of frames from one hardware pass to the next. */
    public int hardwareInterval() {
        return hardwareInterval;
    }

    /** Returns how many frames the statistics cover. */
    public int statisticsWindow() {
        return statisticsWindow;
    }

    /** Returns the number of frames from one memory snapshot to the next, or 0 for none. */
    public int memoryInterval() {
        return memoryInterval;
    }

    /** Returns whether samples are also debug groups. */
    public boolean debugGroups() {
        return debugGroups;
    }

    private static int within(String option, int frames, int least, int most) {
        if (frames < least || frames > most) {
            throw new IllegalArgumentException(
                    "The " + option + " is " + frames + "; give " + least + " to " + most + " frames.");
        }
        return frames;
    }
}
