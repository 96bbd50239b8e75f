package io.github.gpa4j.examples;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.FrameStatistics.Distribution;
import io.github.gpa4j.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A panel with each sample's medians, and a bar for each of the latest frames' GPU time. Poll the profiler into it. */
final class Overlay implements Consumer<Frame> {
    static final int TEXT = 0xFFFFFFFF;
    static final int BAR = 0x50E080FF;
    private static final int PANEL = 0x000000C0;

    private static final int MARGIN = 20;
    private static final int ROW_HEIGHT = 24;
    private static final int COLUMN_WIDTH = 190;
    private static final int GRAPH_HEIGHT = 60;

    /** Statistics allocate, and nobody can read a number that changes in every frame. */
    private static final int FRAMES_BETWEEN_UPDATES = 15;

    private final FrameProfiler profiler;
    private final double[] gpuNanos = new double[90];
    private long frames;
    private List<List<String>> table = List.of(List.of("No measurements"));
    private String summary = "";

    Overlay(FrameProfiler profiler) {
        this.profiler = profiler;
    }

    @Override
    public void accept(Frame frame) {
        // Reading hardware counters slows a frame down, which would show as a spike that the game does not have.
        if (frame.intrusive() || Double.isNaN(frame.gpuNanos())) {
            return;
        }
        gpuNanos[(int) (frames++ % gpuNanos.length)] = frame.gpuNanos();
        if (frames % FRAMES_BETWEEN_UPDATES == 0) {
            update(profiler.statistics(), frame.counters());
        }
    }

    private void update(FrameStatistics statistics, List<Counter> counters) {
        table = new ArrayList<>();
        table.add(row("Sample", counters.stream().map(Counter::name)));
        for (String path : statistics.paths()) {
            table.add(row(path, counters.stream().map(c -> median(statistics.of(path, c.name()), c.unit()))));
        }
        summary = "Frame " + median(statistics.frameTime(), Unit.NANOSECONDS) + "    Limit: " + statistics.limit()
                + "    Dropped: " + profiler.droppedFrames();
    }

    private static List<String> row(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }

    /** What was not measured must not look like zero, nor an estimate like a measurement. */
    private static String median(Distribution values, Unit unit) {
        return values.count() == 0 ? "-" : (values.estimated() ? "~" : "") + unit.format(values.median());
    }

    void addTo(Rectangles screen) {
        int width = Math.max(3, table.get(0).size()) * COLUMN_WIDTH;
        int graphTop = MARGIN + (table.size() + 1) * ROW_HEIGHT;
        screen.add(MARGIN / 2f, MARGIN / 2f, width + MARGIN, graphTop + GRAPH_HEIGHT, PANEL);
        screen.addText(MARGIN, MARGIN, summary, TEXT);
        for (int row = 0; row < table.size(); row++) {
            for (int column = 0; column < table.get(row).size(); column++) {
                String cell = table.get(row).get(column);
                screen.addText(MARGIN + column * COLUMN_WIDTH, MARGIN + (row + 1) * ROW_HEIGHT, cell, TEXT);
            }
        }

        double longest = Math.max(1, Arrays.stream(gpuNanos).max().orElseThrow());
        float step = (float) width / gpuNanos.length;
        for (int i = 0; i < gpuNanos.length; i++) {
            float bar = (float) (GRAPH_HEIGHT * gpuNanos[(int) ((frames + i) % gpuNanos.length)] / longest);
            screen.add(MARGIN + i * step, graphTop + GRAPH_HEIGHT - bar, step - 1, bar, BAR);
        }
    }
}
