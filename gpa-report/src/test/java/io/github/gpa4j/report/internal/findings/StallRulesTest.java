package io.github.gpa4j.report.internal.findings;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.report.Report;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Made-up runs of 200 frames, which go through a recording on their way to the rules. */
class StallRulesTest {
    private static final long MS = 1_000_000;
    private static final long USUAL = 10 * MS;
    private static final Place HERE = new Place(List.of(new JavaFrame("game.World", "step", "World.java", 7)));

    @TempDir
    Path folder;

    private Path record(IntFunction<FrameActivity> script) throws IOException {
        Path file = folder.resolve("game.gpa");
        AgentRecording recording = AgentRecording.open(file);
        List<FrameActivity> frames = new ArrayList<>();
        long start = 0;
        for (int i = 0; i < 200; i++) {
            FrameActivity frame = script.apply(i);
            recording.swap(i, start, frame.durationNanos(), 500, 100, frame.driverNanos(), -1, false);
            start += frame.durationNanos();
            frames.add(frame);
        }
        recording.activity(frames);
        recording.finish();
        return file;
    }

    private List<Finding> findings(IntFunction<FrameActivity> script) throws IOException {
        return Findings.of(Summary.of(RecordingFile.at(record(script)), done -> {}));
    }

    private static FrameActivity frame(int index, long nanos, long withoutCore, Activity... did) {
        long inDriver = List.of(did).stream()
                .filter(activity -> activity.kind().isCall())
                .mapToLong(Activity::nanos)
                .sum();
        return new FrameActivity(index, nanos, USUAL, inDriver, withoutCore, 100, List.of(did));
    }

    private static FrameActivity usual(int index, Activity... did) {
        return frame(index, USUAL, 0, did);
    }

    private static Activity call(ActivityKind kind, long nanos, long bytes, boolean routine) {
        return new Activity(kind, "call", HERE, 1, nanos, bytes, routine);
    }

    private static Activity samples(ActivityKind kind, long count) {
        return new Activity(kind, "", kind == ActivityKind.JAVA ? HERE : Place.UNKNOWN, count, 0, 0, false);
    }

    private static FrameActivity uploading(int index, long withoutCore) {
        return frame(index, USUAL + 40 * MS, withoutCore, call(ActivityKind.UPLOAD, 40 * MS, 8 << 20, false));
    }

    @Test
    void aHitchCostsItsDelayLessTheTimeWithoutACore() throws IOException {
        assertThat(findings(i -> i == 100 ? uploading(i, 15 * MS) : usual(i)))
                .singleElement()
                .returns(FindingKind.UPLOAD, Finding::kind)
                .returns("World.step (World.java:7)", Finding::where)
                .returns(new Cost.Hitches(1, 25 * MS, 25 * MS), Finding::cost);
    }

    @Test
    void aCallThatOnlyLostItsCoreIsNoHitch() throws IOException {
        assertThat(findings(i -> i % 10 == 0 ? uploading(i, 38 * MS) : usual(i)))
                .isEmpty();
    }

    @Test
    void aCallOfEveryFrameThatIsHeldUpNowAndThenIsNotBlamed() throws IOException {
        Activity heldUp = call(ActivityKind.UPLOAD, 40 * MS, 64, true);

        assertThat(findings(i -> i % 10 == 0 ? frame(i, USUAL + 40 * MS, 0, heldUp) : usual(i)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"3, 3", "50, 80"})
    void startUpAndARunOfLoadingFramesAreNoFinding(int first, int last) throws IOException {
        assertThat(findings(i -> i >= first && i <= last ? uploading(i, 0) : usual(i)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2, 30, false", "3, 30, true", "1, 120, true"})
    void collectionsCountOnceTheyRepeatOrAreLong(int times, long millis, boolean found) throws IOException {
        Activity pause = new Activity(ActivityKind.COLLECTION, "Young", Place.UNKNOWN, 1, millis * MS, 0, false);

        List<Finding> findings = findings(
                i -> i % 50 == 0 && i > 0 && i <= 50 * times ? frame(i, USUAL + millis * MS, 0, pause) : usual(i));

        assertThat(findings).extracting(Finding::where).isEqualTo(found ? List.of("the collector Young") : List.of());
    }

    @Test
    void aCompileIsBlamedForWhatTheDriverPutsOffUntilTheDraw() throws IOException {
        List<Activity> link = List.of(call(ActivityKind.COMPILE, 2 * MS, 0, false));

        assertThat(findings(i -> i == 100 ? new FrameActivity(i, 70 * MS, USUAL, 62 * MS, 0, 100, link) : usual(i)))
                .singleElement()
                .returns(FindingKind.SHADER_COMPILE, Finding::kind)
                .returns(true, Finding::estimated);
    }

    @ParameterizedTest
    @CsvSource({"FINISH, 10000000, true", "FINISH, 16666667, false", "READBACK, 16666667, true"})
    void aSteadyWaitIsFoundUnlessItIsForVsync(ActivityKind kind, long frameNanos, boolean found) throws IOException {
        List<Finding> findings = findings(i -> frame(i, frameNanos, 0, call(kind, 6 * MS, 0, true)));

        assertThat(findings).extracting(Finding::cost).isEqualTo(found ? List.of(new Cost.Steady(6 * MS)) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"DRIVER, 10000000, true", "ASLEEP, 10000000, false", "DRIVER, 16666667, false"})
    void javaWorkIsFoundUnlessTheFrameIsCapped(ActivityKind rest, long frameNanos, boolean found) throws IOException {
        List<Finding> findings =
                findings(i -> frame(i, frameNanos, 0, samples(i % 4 == 0 ? rest : ActivityKind.JAVA, 1)));

        assertThat(findings.stream().map(finding -> Math.round(((Cost.Steady) finding.cost()).nanos())))
                .isEqualTo(found ? List.of(7_500_000L) : List.of());
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "false, 1"})
    void onABusyMachineASpinningCapIsToldFromWorkByItsCatchingUp(boolean capped, int found) throws IOException {
        long[] late = new Random(1).longs(201, 0, 8 * MS).toArray();

        List<Finding> findings = findings(i -> {
            long nanos = 16_666_667 + late[i + 1] - (capped ? late[i] : 4 * MS);
            return frame(i, nanos, 8 * MS, samples(ActivityKind.JAVA, 1));
        });

        assertThat(findings).hasSize(found);
    }

    @ParameterizedTest
    @CsvSource({"4, true, 0", "4, false, 1", "0, true, 0", "0, false, 1"})
    void aMedianAtACommonRateIsACapOnlyIfFramesGatherThere(long millisWithoutCore, boolean gathered, int found)
            throws IOException {
        List<Finding> findings = findings(i -> {
            // Frame 109 is the median of those after the start-up.
            long offset = gathered && Math.abs(i - 109) < 30 ? 0 : (i - 109) * 20_000L;
            return frame(i, 13_333_333 + offset, millisWithoutCore * MS, samples(ActivityKind.JAVA, 1));
        });

        assertThat(findings).hasSize(found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    500  | No finding explains 1 hitch. Frame #100 took 500.00 ms: ~500.00 ms wait for another thread
                    1500 | Nothing is blamed for 1 slow frame in which the game seemed to be loading. Frame #100
                    """)
    void aFreezeThatNoRuleBlamesIsStillToldOf(long millis, String remark) throws IOException {
        String text =
                findingsText(i -> i == 100 ? frame(i, millis * MS, 0, samples(ActivityKind.BLOCKED, 9)) : usual(i));

        assertThat(text).contains(remark).doesNotContain("makes a hitch");
    }

    @Test
    void aHitchWithAFindingIsNotCalledUnexplained() throws IOException {
        assertThat(findingsText(i -> i == 100 ? uploading(i, 0) : usual(i)))
                .contains("1. upload in World.step")
                .doesNotContain("No finding explains");
    }

    private String findingsText(IntFunction<FrameActivity> script) throws IOException {
        StringWriter text = new StringWriter();
        Report.of(record(script)).findings().write(Report.Format.TEXT, text);
        return text.toString().replaceAll("\\s+", " ");
    }

    @Test
    void theTextAndThePageSayWhatHappenedInEachSlowFrame() throws IOException {
        Path file = record(i -> switch (i) {
            case 2, 100 -> uploading(i, 0);
            case 120 -> frame(i, 80 * MS, 0, samples(ActivityKind.JAVA, 3), samples(ActivityKind.ASLEEP, 1));
            case 140 -> frame(i, 60 * MS, 50 * MS);
            default -> usual(i);
        });
        StringWriter text = new StringWriter();
        StringWriter page = new StringWriter();

        Report.of(file).write(Report.Format.TEXT, text);
        Report.of(file).write(Report.Format.HTML, page);

        String upload = "40.00 ms upload of 8.00 MiB (call) in World.step (World.java:7)";
        assertThat(text.toString().replaceAll(" +", " "))
                .contains(
                        "Slow frames: 4",
                        "#2 50.00 ms 10.00 ms start-up " + upload,
                        "#100 50.00 ms 10.00 ms hitch " + upload,
                        "hitch ~60.00 ms Java work in World.step (World.java:7); ~20.00 ms sleep",
                        "busy machine no free core for 50.00 ms");
        assertThat(page.toString()).contains(upload);
    }
}
