package io.github.gpa4j.gl.internal.overlay;

import io.github.gpa4j.Frame;
import io.github.gpa4j.internal.shared.statistics.FigureReader;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The recent figures of one sample. */
final class RecentSample {
    final Map<String, RecentSample> children = new HashMap<>();
    /** The path, with accents taken off, since the font has none. */
    final String label;

    final RecentFigure cpuTime = new RecentFigure();
    final RecentFigure waiting = new RecentFigure();
    final RecentFigure[] counters;
    private boolean ran;

    RecentSample(String path, int counterCount) {
        label = Normalizer.normalize(path, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        counters = new RecentFigure[counterCount];
        Arrays.setAll(counters, unused -> new RecentFigure());
    }

    void add(Frame frame, int sample, FigureReader figures) {
        ran = true;
        cpuTime.add(figures.value(SampleFigure.CPU_TIME, sample), figures.status(SampleFigure.CPU_TIME, sample));
        waiting.add(figures.value(SampleFigure.GPU_WAITING, sample), figures.status(SampleFigure.GPU_WAITING, sample));
        for (int counter = 0; counter < counters.length; counter++) {
            counters[counter].add(frame.value(sample, counter), frame.status(sample, counter));
        }
    }

    /** Returns whether the sample ran in the period. */
    boolean endPeriod() {
        cpuTime.endPeriod();
        waiting.endPeriod();
        for (RecentFigure counter : counters) {
            counter.endPeriod();
        }
        boolean didRun = ran;
        ran = false;
        return didRun;
    }
}
