package io.github.gpa4j.report.internal.model;

import io.github.gpa4j.Results;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Results that this process holds.
 *
 * @param results at least one; the device is that of the first
 */
public record LiveSource(List<Results> results) implements EntrySource {
    @Override
    public String name() {
        return "Results";
    }

    @Override
    public List<String> play(EntrySink sink, DoubleConsumer progress) throws IOException {
        sink.platform(Platform.of(results.get(0).device(), results.get(0).clocks()));
        for (int i = 0; i < results.size(); i++) {
            sink.capture(Capture.of("session", results.get(i)));
            progress.accept((i + 1.0) / results.size());
        }
        return List.of();
    }
}
