package io.github.gpa4j.agent;

import static io.github.gpa4j.agent.games.CheapCallsGame.CALLS;
import static io.github.gpa4j.agent.games.CheapCallsGame.FRAMES;
import static io.github.gpa4j.agent.games.CheapCallsGame.UPLOADS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.github.gpa4j.agent.games.CheapCallsGame;
import io.github.gpa4j.report.internal.shared.calls.FunctionCalls;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** By default cheap calls are timed in some frames only, and the reports say so. */
class EstimatesIT {
    @TempDir
    Path folder;

    @Test
    void countsAndUploadsStayExactAndEstimatesAreMarked() {
        Launch launch = new Launch(folder, "full");

        String summary = launch.run(CheapCallsGame.class).succeeded().err();

        Recorded recorded = launch.recorded();
        assertThat(Recorded.calls(recorded.total))
                .contains(entry("glIsEnabled", 2L * CALLS * FRAMES), entry("glBufferSubData", (long) UPLOADS * FRAMES));
        assertThat(recorded.total.functions())
                .filteredOn(FunctionCalls::estimated)
                .extracting(FunctionCalls::function)
                .containsExactly("glIsEnabled");
        assertThat(recorded.swaps).anyMatch(swap -> swap.glNanos() < 0).anyMatch(swap -> swap.glNanos() > 0);
        assertThat(summary)
                .contains("Inside GL: ~", "timed in some frames only")
                .containsPattern("glIsEnabled .* ~");
    }

    @Test
    void theModeTimeTimesEveryCall() {
        Launch launch = new Launch(folder, "mode=time");

        launch.run(CheapCallsGame.class).succeeded();

        assertThat(launch.recorded().total.hasEstimates()).isFalse();
        assertThat(launch.recorded().swaps).isNotEmpty().allMatch(swap -> swap.glNanos() > 0);
    }
}
