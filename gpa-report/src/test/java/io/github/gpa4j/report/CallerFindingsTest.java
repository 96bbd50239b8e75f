package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.MS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The findings that add up the passes of one caller. */
class CallerFindingsTest {
    private static final int FRAMES = 1000;
    private static final int UNTIMED = -1;

    @TempDir
    Path folder;

    @Test
    void aRarePassThatRanInNoTimedFrameHidesNoFinding() throws IOException {
        assertThat(findings(pass("1", FRAMES, 5 * MS, 2 * MS), pass("2", 1, UNTIMED, UNTIMED)))
                .containsPattern("small-draws,Sprites.draw.*,3000000")
                .containsPattern("redundant-state,Sprites.draw.*,2000000");
    }

    @Test
    void aCallerThatWasNeverTimedHasNone() throws IOException {
        assertThat(findings(pass("1", FRAMES, UNTIMED, UNTIMED))).doesNotContain("Sprites.draw");
    }

    private String findings(PassFacts... passes) throws IOException {
        Path file = folder.resolve("game.gpa");
        AgentRecording recording = AgentRecording.open(file);
        recording.swap(0, 0, 20 * MS, 1000, 500, -1, -1, false);
        recording.passes(new PassList(FRAMES, List.of(passes)));
        recording.finish();
        return Recordings.as(Report.Format.CSV, Report.of(file).findings());
    }

    /** Returns a pass of 500 triangles a frame, each with a draw and a redundant bind of its own. */
    private static PassFacts pass(String program, long frames, long glNanos, long redundantNanos) {
        long draws = 500 * frames;
        return new PassFacts(
                "Sprites.draw " + program,
                WorkKind.DRAW,
                new Place(List.of(new JavaFrame("game.Sprites", "draw", "Sprites.java", 12))),
                program,
                new PassFacts.Work(frames, draws, draws, 0, 3 * draws, draws),
                1920,
                1080,
                glNanos,
                Map.of(),
                new PassFacts.Redundant(Map.of("glBindTexture", draws), redundantNanos, Place.UNKNOWN),
                Map.of(),
                false);
    }
}
