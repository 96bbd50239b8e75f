package io.github.gpa4j.report.internal.model;

import java.io.IOException;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Entries that can be played as often as wanted, so that a report takes two passes instead of holding them all. */
public interface EntrySource {
    /** Returns what to call the source in titles and messages. */
    String name();

    /**
     * Plays every entry.
     *
     * @param progress told how much has been played, from 0 to 1
     * @return a sentence for each thing that is wrong with the source
     */
    List<String> play(EntrySink sink, DoubleConsumer progress) throws IOException;
}
