package io.github.gpa4j.report.internal.shared.heap;

/**
 * How the agent divides its share of the game's heap. Whatever grows with the game's names, objects or running time has
 * its limit here, and the agent's {@code HeapIT} holds a game that reaches these limits to {@link #TOTAL_BYTES}.
 */
public final class HeapBudget {
    private static final int MIB = 1 << 20;

    /** All that the agent keeps while the game runs. */
    public static final int TOTAL_BYTES = 16 * MIB;

    /** The queue to the summary, and again the one to the file. */
    public static final int QUEUE_BYTES = 5 * MIB / 4;

    /** Totals, memory points and results that wait for a slow disk. */
    public static final int QUEUED_ENTRIES = 256;

    /** The buffers, textures and renderbuffers of the contexts that share with each other. */
    public static final int OBJECT_BYTES = 5 * MIB / 2;

    /** Vulkan's command buffers, at about 1.2 KiB each. Vulkan's limits take the room of GL's passes. */
    public static final int COMMAND_BUFFERS = 2048;

    /** Those of them that take samples, at about 2.4 KiB more each. */
    public static final int SAMPLED_BUFFERS = 1024;

    /** Vulkan's graphics pipelines, at about 90 bytes each. */
    public static final int PIPELINES = 8192;

    /** A Vulkan device's render passes, and again its named image views, at about 200 bytes each. */
    public static final int RENDER_PASSES = 1024;

    /** Vulkan's allocations of device memory, at about 80 bytes each besides their {@link #OBJECT_BYTES}. */
    public static final int ALLOCATIONS = 8192;

    /** The paths of one context's debug groups, in the agent and in the frame profiler. */
    public static final int PATH_BYTES = MIB;

    /** Runs of debug groups in a frame. Each takes about 100 bytes in each of the {@link #FRAMES_IN_FLIGHT}. */
    public static final int RUNS_PER_FRAME = 2048;

    /** Frames whose queries the GPU has not answered yet. */
    public static final int FRAMES_IN_FLIGHT = 8;

    /** The summary's samples, and pairs of sample and counter. A pair has two distributions. */
    public static final int SUMMARY_SERIES = 800;

    /** The summary's first distributions, which have full precision and take up to 16 KiB each. */
    public static final int FINE_DISTRIBUTIONS = 64;

    /** The buckets of each later distribution, at 16 bytes each. */
    public static final int COARSE_BUCKETS = 128;

    /** The points of each of the summary's series over time, at about 100 bytes each. */
    public static final int SUMMARY_POINTS = 1024;

    /** As {@link #SUMMARY_SERIES}, for the running interval that {@code gpa control} prints. */
    public static final int INTERVAL_SERIES = 200;

    /** As {@link #FINE_DISTRIBUTIONS}, for that interval. */
    public static final int INTERVAL_FINE_DISTRIBUTIONS = 16;

    /** The intervals that the summary keeps, at about 10 KiB each. */
    public static final int SUMMARY_INTERVALS = 50;

    /** The notes on changes of counters and on runs of experiments, which every summary repeats. */
    public static final int OUTCOMES = 16;

    /** The values and runs of frames sampled draw by draw that are kept for the summary, at about 60 bytes each. */
    public static final int RESULT_WEIGHT = 20_000;

    /** Traced calls that wait as text, at about 200 bytes each. The rest wait off the heap. */
    public static final int TRACED_CALLS = 4096;

    /** Frames whose stalls wait for the stack sampler's thread, at about 800 bytes each. */
    public static final int ACTIVITY_FRAMES = 512;

    /** Stalls and stack samples that wait for a slow disk, at up to 600 bytes each. */
    public static final int QUEUED_ACTIVITIES = 2048;

    /** The summary's totals of what a method did, at up to 2 KiB each. */
    public static final int ACTIVITY_TOTALS = 192;

    /** The slow frames that the summary keeps, at up to 2 KiB each. */
    public static final int SLOW_FRAMES = 128;

    /** The passes that are told apart, at about 2 KiB each. */
    public static final int PASSES = 256;

    /** Runs of passes in a frame, and pairs of a pass and the sample around it, that get samples of their own. */
    public static final int PASS_SAMPLES = 256;

    /** Pairs of a pass and the sample around it whose calls are only counted, at about 80 bytes each. */
    public static final int UNSAMPLED_PAIRS = 1024;

    /** The shader programs that are told apart, at about 1 KiB each. */
    public static final int PROGRAMS = 512;

    /** The different names of their uniforms, at about 100 bytes each. */
    public static final int UNIFORM_NAMES = 2048;

    /** The source of programs not yet used or whose shaders are gone, and again that which waits for the disk. */
    public static final int SOURCE_BYTES = MIB;

    /** The places that make objects, at about 1 KiB each. */
    public static final int ORIGINS = 256;

    private static final int STRING_OVERHEAD = 40;

    private HeapBudget() {}

    /** Returns the most that a string takes. */
    public static int of(String text) {
        return text.isEmpty() ? 0 : STRING_OVERHEAD + Character.BYTES * text.length();
    }
}
