package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.report.internal.findings.Finding;
import io.github.gpa4j.report.internal.findings.FindingKind;
import io.github.gpa4j.report.internal.findings.Findings;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/**
 * What the agent made of one run of a game. Starting the JVM is most of the cost, so ask one run all that it can show.
 *
 * @param findings those of its recording, dearest first
 * @param screen what the agent printed
 */
record Diagnosis(List<Finding> findings, String screen) {
    private static final int TOP = 3;

    /** Runs a game with the counters that plain {@code gpa run} reads. */
    static Diagnosis of(Path folder, Class<?> game, String... arguments) {
        return of(new Launch(folder, "counters=GPUTime"), game, arguments);
    }

    static Diagnosis of(Launch launch, Class<?> game, String... arguments) {
        String screen = launch.run(game, arguments).succeeded().err();
        try {
            return new Diagnosis(Findings.of(Summary.of(RecordingFile.at(launch.file()), done -> {})), screen);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Asserts that one of the top three findings has this kind and names this method, and returns it. */
    Finding assertNames(FindingKind kind, String method) {
        List<Finding> matching = findings.stream()
                .limit(TOP)
                .filter(finding -> finding.kind() == kind && finding.where().contains(method))
                .toList();
        assertThat(matching)
                .as("%s in %s, among the top of %s%n%s", kind.word(), method, findings, screen)
                .isNotEmpty();
        return matching.get(0);
    }
}
