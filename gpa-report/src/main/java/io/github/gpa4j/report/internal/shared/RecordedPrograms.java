package io.github.gpa4j.report.internal.shared;

import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.Detail;
import io.github.gpa4j.report.internal.tables.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The shader programs in a recording, for the command that writes them out. */
public final class RecordedPrograms {
    private final Summary summary;

    private RecordedPrograms(Summary summary) {
        this.summary = summary;
    }

    /**
     * Reads a recording.
     *
     * @throws IOException naming the file and what is wrong with it
     */
    public static RecordedPrograms in(Path recording) throws IOException {
        return new RecordedPrograms(Summary.of(RecordingFile.at(recording), done -> {}));
    }

    /** Returns the programs, in the order they were first used. */
    public List<ProgramSource> all() {
        return summary.passes().programs();
    }

    /** Returns the table of their costs and passes, as text. */
    public String table() {
        return Topic.PROGRAMS.sections(summary, Detail.TEXT).stream()
                .map(Section::toString)
                .collect(Collectors.joining());
    }
}
