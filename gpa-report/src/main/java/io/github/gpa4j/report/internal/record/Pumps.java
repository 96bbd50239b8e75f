package io.github.gpa4j.report.internal.record;

import io.github.gpa4j.report.internal.format.ExclusiveFile;
import io.github.gpa4j.report.internal.format.Losses;
import io.github.gpa4j.report.internal.format.RecordingWriter;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Header;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Starts the pumps that write files. */
public final class Pumps {
    private Pumps() {}

    /** Starts recording every frame to a file, which is replaced. */
    public static Pump toFile(Path file) throws IOException {
        Losses losses = new Losses();
        return Pump.to(writer(file, 0, losses), losses);
    }

    /** Like {@link #toFile}, within the agent's share of the heap. */
    public static Pump inGameToFile(Path file) throws IOException {
        Losses losses = new Losses();
        return Pump.inGame(writer(file, 0, losses), losses);
    }

    /** Starts recording the frames that lead up to each spike. */
    public static Pump spikesToFile(Path file, long thresholdNanos, long historyNanos) throws IOException {
        Losses losses = new Losses();
        return Pump.to(new SpikeFilter(writer(file, thresholdNanos, losses), thresholdNanos, historyNanos), losses);
    }

    private static EntrySink writer(Path file, long spikeNanos, Losses losses) throws IOException {
        RecordingWriter writer = new RecordingWriter(file.toString(), ExclusiveFile.create(file), losses);
        writer.header(new Header(Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(), spikeNanos));
        return writer;
    }
}
