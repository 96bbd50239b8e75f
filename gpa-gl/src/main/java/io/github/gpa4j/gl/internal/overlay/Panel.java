package io.github.gpa4j.gl.internal.overlay;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.text.Amounts;

/**
 * Lays the figures out in the top left corner, leaving out the rows and columns that a small window has no room for.
 */
final class Panel {
    private static final int BACKGROUND = 0x10141C;
    private static final int TEXT = 0xF0F0F0;
    private static final int DIM = 0xA0A8B8;
    private static final int FRAME_BAR = 0x66738C;
    private static final int GPU_BAR = 0x50E080;

    /** The font is enlarged by whole steps, so that the viewport is at least this wide and about this high. */
    private static final int MIN_WIDTH = 480;

    private static final int USUAL_HEIGHT = 360;

    private static final int MARGIN = 4;
    private static final int LINE = Font.HEIGHT + 2;
    private static final int GRAPH_HEIGHT = 3 * LINE;

    // These are in characters.
    private static final int MIN_PANEL = 40;
    private static final int MAX_PANEL = 110;
    private static final int MIN_LABEL = 12;
    private static final int MAX_LABEL = 40;
    private static final int MIN_COLUMN = 11;

    // The columns that are no counter.
    private static final int WAITING = -1;
    private static final int CPU_TIME = -2;

    private final OverlayFigures frames;
    private final Quads quads;
    private final StringBuilder text = new StringBuilder(MAX_PANEL);
    private final int[] columns = new int[MAX_PANEL / MIN_COLUMN];
    private int columnCount;
    private int labelWidth;
    private int width;

    Panel(OverlayFigures frames, Quads quads) {
        this.frames = frames;
        this.quads = quads;
    }

    /** Fills the quads for a viewport of this size in the screen's pixels. */
    void layOut(int viewportWidth, int viewportHeight, boolean flipped) {
        int scale = Math.max(1, Math.min(viewportWidth / MIN_WIDTH, Math.round((float) viewportHeight / USUAL_HEIGHT)));
        quads.clear((float) viewportWidth / scale, (float) viewportHeight / scale, flipped);
        chooseColumns(Math.min(MAX_PANEL, (viewportWidth / scale - 2 * MARGIN) / Quads.ADVANCE));
        int graphTop = MARGIN + 2 * LINE;
        int tableTop = graphTop + GRAPH_HEIGHT + MARGIN;
        // A third of the game stays in view below the panel.
        int rows = Math.min(frames.dearest.size(), Math.max(0, (viewportHeight / scale * 2 / 3 - tableTop) / LINE - 1));
        int height = rows == 0 ? tableTop : tableTop + (rows + 1) * LINE + MARGIN;

        quads.rectangle(0, 0, width * Quads.ADVANCE + 2 * MARGIN, height, BACKGROUND);
        addHeadlines();
        addGraph(graphTop);
        if (rows > 0) {
            addHeadings(tableTop);
        }
        for (int row = 0; row < rows; row++) {
            addRow(frames.dearest.get(row), tableTop + (row + 1) * LINE);
        }
    }

    private void chooseColumns(int room) {
        int longest = MIN_LABEL;
        for (int i = 0; i < frames.dearest.size(); i++) {
            longest = Math.max(longest, frames.dearest.get(i).label.length());
        }
        labelWidth = Math.max(MIN_LABEL, Math.min(Math.min(longest, MAX_LABEL), room / 2));
        width = labelWidth;
        columnCount = 0;
        if (frames.gpuTimeCounter >= 0) {
            addColumnIfItFits(frames.gpuTimeCounter, room);
            addColumnIfItFits(WAITING, room);
        }
        addColumnIfItFits(CPU_TIME, room);
        for (int counter = 0; counter < frames.counters.size(); counter++) {
            if (counter != frames.gpuTimeCounter) {
                addColumnIfItFits(counter, room);
            }
        }
        width = Math.max(1, Math.min(room, Math.max(width, MIN_PANEL)));
    }

    private void addColumnIfItFits(int column, int room) {
        if (width + widthOf(column) <= room) {
            columns[columnCount++] = column;
            width += widthOf(column);
        }
    }

    private int widthOf(int column) {
        boolean count = column >= 0 && isCount(frames.counters.get(column));
        return Math.max(
                count ? "~999,999,999 cycles ".length() : MIN_COLUMN,
                headingOf(column).length() + 2);
    }

    private static boolean isCount(Counter counter) {
        return counter.unit() == Unit.ITEMS || counter.unit() == Unit.CYCLES;
    }

    private String headingOf(int column) {
        if (column >= 0) {
            return frames.counters.get(column).name();
        }
        return column == WAITING ? "waiting" : "CPU time";
    }

    private void addHeadlines() {
        text.setLength(0);
        text.append(frames.verdict.headline()).append(frames.verdictEstimated ? " (estimated)" : "");
        addText(0, MARGIN, TEXT);
        text.setLength(0);
        frames.frameTime.appendTo(text.append("Frame "), Unit.NANOSECONDS);
        addText(0, MARGIN + LINE, TEXT);
        int next = text.length() + 2;
        text.setLength(0);
        frames.gpuWork.appendTo(text.append("GPU work "), Unit.NANOSECONDS);
        // Half of a number would read as another number.
        if (next + text.length() <= width) {
            addText(next, MARGIN + LINE, GPU_BAR);
        }
    }

    private void addGraph(int top) {
        text.setLength(0);
        int room = (width - MIN_COLUMN) * Quads.ADVANCE;
        int bars = Math.min(OverlayFigures.GRAPH_FRAMES, room);
        int first = OverlayFigures.GRAPH_FRAMES - bars;
        float longest = 0;
        for (int bar = first; bar < OverlayFigures.GRAPH_FRAMES; bar++) {
            longest = Math.max(longest, frames.duration(bar));
        }
        if (longest == 0) {
            return;
        }
        for (int bar = 0; bar < bars; bar++) {
            int left = bar * room / bars;
            int across = (bar + 1) * room / bars - left;
            int whole = (int) Math.ceil(GRAPH_HEIGHT * frames.duration(first + bar) / longest);
            int gpu = Math.min(whole, Math.round(GRAPH_HEIGHT * frames.work(first + bar) / longest));
            quads.rectangle(MARGIN + left, top + GRAPH_HEIGHT - whole, across, whole - gpu, FRAME_BAR);
            quads.rectangle(MARGIN + left, top + GRAPH_HEIGHT - gpu, across, gpu, GPU_BAR);
        }
        Amounts.append(text, Unit.NANOSECONDS, longest);
        addText(width - text.length(), top, DIM);
    }

    private void addHeadings(int y) {
        text.setLength(0);
        text.append(frames.incomplete ? "Some samples" : "Sample");
        addText(0, y, DIM);
        int right = labelWidth;
        for (int i = 0; i < columnCount; i++) {
            right += widthOf(columns[i]);
            text.setLength(0);
            text.append(headingOf(columns[i]));
            addText(right - text.length(), y, DIM);
        }
    }

    private void addRow(RecentSample sample, int y) {
        text.setLength(0);
        int length = sample.label.length();
        // The end of a path tells it from its neighbours.
        if (length > labelWidth) {
            text.append("..").append(sample.label, length - labelWidth + 2, length);
        } else {
            text.append(sample.label);
        }
        addText(0, y, TEXT);
        int right = labelWidth;
        for (int i = 0; i < columnCount; i++) {
            int column = columns[i];
            right += widthOf(column);
            text.setLength(0);
            if (column >= 0) {
                sample.counters[column].appendTo(
                        text, frames.counters.get(column).unit());
            } else {
                (column == WAITING ? sample.waiting : sample.cpuTime).appendTo(text, Unit.NANOSECONDS);
            }
            addText(Math.max(0, right - text.length()), y, TEXT);
        }
    }

    private void addText(int column, int y, int colour) {
        quads.text(MARGIN + column * Quads.ADVANCE, y, text, 0, Math.min(text.length(), width - column), colour);
    }
}
