package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;
import java.util.function.BiFunction;

/**
 * What a report covers, in order. A constant added here appears in the text and on the page, unless it has no section.
 */
public enum Topic {
    /** What limits the frame rate. */
    VERDICT(Overview::of),
    /** The causes of lost time or memory. */
    FINDINGS((summary, detail) -> summary.isEmpty() ? List.of() : List.of(FindingTables.section(summary, detail))),
    /** The passes that the agent told apart. */
    PASSES(PassTables::passes),
    /** The statistics of whole frames. */
    FRAMES((summary, detail) -> FrameTables.of(summary)),
    /** What the agent's experiments saved in the dearest passes. */
    EXPERIMENTS(ExperimentTables::of),
    /** What happened in each slow frame. */
    SLOW_FRAMES(SlowFrameTables::of),
    /** The samples of the frames, and of each label's results. */
    SAMPLES(SampleTables::of),
    /** The shader programs of the agent's passes. */
    PROGRAMS(PassTables::programs),
    /** The calls of the frames that the agent sampled draw by draw. */
    CAPTURED((summary, detail) -> CapturedCallTables.of(summary)),
    /** Why some values are not plainly measured. */
    DOUBTS((summary, detail) -> DoubtTables.of(summary)),
    /** The memory that the driver reported. */
    MEMORY((summary, detail) -> MemoryTables.reported(summary.memory())),
    /** The agent's counts of GL calls. */
    CALLS((summary, detail) ->
            summary.agent().callSummaries().stream().map(CallTables::of).toList()),
    /** The agent's estimate of the GL objects. */
    OBJECTS((summary, detail) -> MemoryTables.objects(summary.agent())),
    /** The calls that the agent traced. */
    TRACED(CallTables::traced);

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final BiFunction<Summary, Detail, List<Section>> sections;

    Topic(BiFunction<Summary, Detail, List<Section>> sections) {
        this.sections = sections;
    }

    /** Returns what a recording has to say on this topic, which may be nothing. */
    public List<Section> sections(Summary summary, Detail detail) {
        List<Section> whole = sections.apply(summary, detail);
        // The first rows of a tree are not its dearest, so trees are cut in their own way.
        return this == SAMPLES || this == EXPERIMENTS
                ? whole
                : whole.stream().map(detail::fold).toList();
    }
}
