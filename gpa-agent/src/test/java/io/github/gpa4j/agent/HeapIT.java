package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.GreedyGame;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeapIT {
    /** The figure includes the game's own heap, which is about 2 MB. */
    @Test
    void endlessNamesAndObjectsStayWithinTheBudgetAndTheSummarySaysWhatIsLeftOut(@TempDir Path folder) {
        Launch launch = new Launch(folder, "counters=GPUTime,mode=trace,trace-limit=300000")
                .option("-Xmx48m", "-XX:MarkSweepDeadRatio=0");

        Outcome outcome = launch.run(GreedyGame.class).succeeded();

        assertThat(Long.parseLong(outcome.out().strip())).isLessThan(HeapBudget.TOTAL_BYTES);
        assertThat(outcome.err())
                .contains("more debug groups than", "more objects at once than")
                .doesNotContain("OutOfMemoryError", "detached");
        assertThat(launch.recorded().frames.stream().flatMap(frame -> Stream.of(frame.paths())))
                .contains("Frame 1/pass 149", "Frame #/pass 149", "(other groups)", "(rest of the frame)");
    }
}
