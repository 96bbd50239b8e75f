package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.InputDoubt;
import io.github.gpa4j.internal.sampling.RunReader;
import io.github.gpa4j.internal.sampling.SampleRows;
import io.github.gpa4j.spi.Driver;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Works out the values of one finished frame. */
final class FrameReader {
    private final Driver driver;
    private final LatestReadings latest;
    private final Supplier<Clocks> clocks;
    private final SampleRows rows;
    private final RunReader reader;
    private @Nullable FrameView view;

    FrameReader(Driver driver, List<ScheduledPass> passes, LatestReadings latest, Supplier<Clocks> clocks) {
        this.driver = driver;
        this.latest = latest;
        this.clocks = clocks;
        rows = new SampleRows(passes.stream()
                .map(pass -> pass.route().readout().evaluation().size())
                .reduce(Evaluation.Size::max)
                .orElseThrow());
        reader = new RunReader(driver, rows);
    }

    /**
     * Returns the view, set on this frame.
     *
     * @param missing why the frame's track must not be read, or null
     */
    FrameView read(FrameSlot slot, @Nullable String missing) {
        ScheduledPass pass = slot.pass;
        Evaluation evaluation = pass.route().readout().evaluation();
        rows.reset(slot.samples, evaluation);
        reader.turnTo(slot.log, pass.route());
        if (missing == null) {
            reader.read(slot.calibration);
        } else {
            reader.doubtAll(InputDoubt.MISSING, missing);
        }
        if (slot.unbalanced) {
            reader.doubtAll(InputDoubt.SUSPECT, "a sample in this frame was left open or closed out of order");
        }
        if (slot.overflowed) {
            reader.doubtAll(InputDoubt.SUSPECT, "this frame had too many samples, and the last ones were left out");
        }
        for (int input : pass.disturbed()) {
            for (int sample = 0; sample < slot.samples.size(); sample++) {
                rows.readings().doubt(sample, input, InputDoubt.SUSPECT, "reading hardware counters slowed this frame");
            }
        }
        for (int interval = 0; interval < slot.log.intervalCount(); interval++) {
            rows.addRun(slot.log.sampleOf(interval), slot.log.cpuDuration(interval));
        }
        latest.exchange(pass, slot.samples, rows);
        rows.evaluate(slot.samples, evaluation);
        if (view == null) {
            view = new FrameView(driver, clocks, rows, reader.timeline(), slot);
        }
        return view.show(slot);
    }
}
