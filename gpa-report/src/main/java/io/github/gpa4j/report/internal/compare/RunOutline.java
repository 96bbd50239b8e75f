package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.report.internal.summary.FrameSeries;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;

/**
 * What a page needs to draw one of the compared runs.
 *
 * @param name the recording's name
 * @param device what it ran on
 * @param frameCount how many frames it has
 * @param points those frames, or of a long run each stretch's extremes
 */
public record RunOutline(String name, String device, long frameCount, List<FrameSeries.Point> points) {
    static RunOutline of(String name, Summary summary) {
        FrameSeries frames = summary.frames();
        return new RunOutline(name, summary.platform().toString(), frames.count(), frames.points());
    }
}
