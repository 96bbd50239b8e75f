package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.FrameFigure;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.summary.FrameSeries;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that has one value in each frame.
 *
 * @param name what reports call it
 * @param unit its unit
 * @param values its values
 */
public record FrameMeasure(String name, Unit unit, Distribution values) {
    /** Returns those that a recording has any value for, even one that was left out. */
    public static List<FrameMeasure> of(Summary summary) {
        FrameSeries frames = summary.frames();
        AgentFindings agent = summary.agent();
        return Stream.of(
                        new FrameMeasure("Frame time", Unit.NANOSECONDS, frames.frameTime()),
                        new FrameMeasure("GPU time", Unit.NANOSECONDS, frames.gpuTime()),
                        new FrameMeasure(
                                "GPU waiting", Unit.NANOSECONDS, frames.times().of(FrameFigure.GPU_WAITING)),
                        new FrameMeasure("CPU time", Unit.NANOSECONDS, frames.cpuTime()),
                        new FrameMeasure(agent.api() + " time", Unit.NANOSECONDS, agent.glTime()),
                        new FrameMeasure(agent.api() + " calls", Unit.ITEMS, agent.calls()),
                        new FrameMeasure("Draws", Unit.ITEMS, agent.draws()))
                .filter(measure ->
                        measure.values().count() > 0 || (measure.values() == frames.frameTime() && frames.count() > 0))
                .toList();
    }
}
