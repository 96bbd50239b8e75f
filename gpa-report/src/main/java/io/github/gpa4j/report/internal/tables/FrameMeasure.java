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
 * @param onCpu whether the render thread alone sets it
 */
public record FrameMeasure(String name, Unit unit, Distribution values, boolean onCpu) {
    /** Returns those that a recording has any value for, even one that was left out. */
    public static List<FrameMeasure> of(Summary summary) {
        FrameSeries frames = summary.frames();
        AgentFindings agent = summary.agent();
        return Stream.of(
                        new FrameMeasure("Frame time", Unit.NANOSECONDS, frames.frameTime(), false),
                        new FrameMeasure("GPU time", Unit.NANOSECONDS, frames.gpuTime(), false),
                        new FrameMeasure(
                                "GPU waiting", Unit.NANOSECONDS, frames.times().of(FrameFigure.GPU_WAITING), true),
                        new FrameMeasure("CPU time", Unit.NANOSECONDS, frames.cpuTime(), true),
                        new FrameMeasure("GL time", Unit.NANOSECONDS, agent.glTime(), true),
                        new FrameMeasure("GL calls", Unit.ITEMS, agent.calls(), false),
                        new FrameMeasure("Draws", Unit.ITEMS, agent.draws(), false))
                .filter(measure ->
                        measure.values().count() > 0 || (measure.values() == frames.frameTime() && frames.count() > 0))
                .toList();
    }
}
