package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.GreedyGame;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.places.Place;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeapIT {
    @Test
    void endlessNamesAndObjectsStayWithinTheBudgetAndTheSummarySaysWhatIsLeftOut(@TempDir Path folder)
            throws IOException {
        Launch launch = new Launch(folder, "counters=GPUTime,mode=trace,trace-limit=300000")
                .option("-Xmx48m", "-XX:MarkSweepDeadRatio=0");

        Outcome outcome = launch.run(GreedyGame.class, "play").succeeded();
        Outcome alone = launch.withoutAgent().run(GreedyGame.class, "open").succeeded();

        assertThat(heap(outcome) - heap(alone)).isLessThan(HeapBudget.TOTAL_BYTES);
        assertThat(outcome.err())
                .contains("more debug groups than", "more objects at once than")
                .doesNotContain("OutOfMemoryError", "detached");
        assertThat(launch.recorded().frames.stream().flatMap(frame -> Stream.of(frame.paths())))
                .contains("Frame 1/pass 149", "Frame #/pass 149", "(other groups)", "(rest of the frame)");
        Summary summary = PassesIT.summary(launch);
        assertThat(summary.passes().ranked()).extracting(PassStatistics::name).contains("(other passes)");
        assertThat(summary.passes().programs()).hasSize(HeapBudget.PROGRAMS);
        assertThat(summary.agent().lastObjects().orElseThrow().origins())
                .filteredOn(origin ->
                        origin.kind().equals("texture") && origin.place().equals(Place.UNKNOWN))
                .singleElement()
                .returns((long) GreedyGame.TEXTURES - HeapBudget.ORIGINS, ObjectMemory.Origin::made);
    }

    private static long heap(Outcome outcome) {
        return Long.parseLong(outcome.out().strip());
    }
}
