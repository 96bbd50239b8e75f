package io.github.gpa4j.agent.internal.passes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PassTrackerTest {
    /** So long that the time which a walk takes on a busy machine never puts a survey off. */
    private static final long FRAME_NANOS = Duration.ofHours(1).toNanos();

    private final PassCatalog catalog = new PassCatalog(false);
    private String caller = "";
    private int walks;
    private final PassTracker tracker = new PassTracker(catalog, new StateWatch(), program -> {
        walks++;
        return Stream.of(caller.split(" "))
                .map(method -> new StackTraceElement("Game", method, "Game.java", 1))
                .toArray(StackTraceElement[]::new);
    });

    private void draw(String method, int draws, int vertices) {
        caller = method;
        for (int i = 0; i < draws; i++) {
            tracker.begin(WorkKind.DRAW, 1, vertices);
            tracker.end(0);
        }
    }

    private void play(int frames, Runnable frame) {
        for (int i = 0; i < frames; i++) {
            frame.run();
            tracker.nextFrame(FRAME_NANOS, true, true, true);
        }
    }

    @Test
    void steadyFramesWalkNoStackAndStillCountEachCallerRight() {
        List<Integer> walksSoFar = new ArrayList<>();

        play(2001, () -> {
            draw("world", 5, 3);
            draw("hud", 2, 3);
            walksSoFar.add(walks);
        });

        assertThat(walksSoFar.stream().distinct()).as("frames that walked").hasSizeLessThan(20);
        assertThat(catalog.list().passes())
                .extracting(PassFacts::name, pass -> pass.work().calls(), PassFacts::doubtful)
                .containsExactly(tuple("Game.world", 5 * 2000L, false), tuple("Game.hud", 2 * 2000L, false));
    }

    @Test
    void callersWhoseDrawsDifferAreToldApartHoweverManyEachMakes() {
        SplittableRandom random = new SplittableRandom(1);
        long[] made = new long[2];

        play(1, () -> {});
        play(1000, () -> {
            int trees = 2 + random.nextInt(5);
            int labels = 2 + random.nextInt(5);
            draw("trees", trees, 300);
            draw("labels", labels, 6);
            made[0] += trees;
            made[1] += labels;
        });

        assertThat(catalog.list().passes())
                .extracting(pass -> pass.work().calls())
                .containsExactly(made[0], made[1]);
    }

    @Test
    void callersThatOnlyTheStackTellsApartAreDoubtedWhenTheirCountsVary() {
        SplittableRandom random = new SplittableRandom(1);

        play(1000, () -> {
            draw("trees", 1 + random.nextInt(6), 3);
            draw("labels", 1 + random.nextInt(6), 3);
        });

        assertThat(catalog.list().passes()).hasSize(2).allMatch(PassFacts::doubtful);
    }

    @Test
    void aCallerThatTakesOverIsFoundWithinASurveysRest() {
        play(1000, () -> draw("menu", 4, 3));
        play(1000, () -> draw("level", 4, 3));

        assertThat(catalog.list().passes().get(1).work().frames()).isBetween(1000L - 241, 1000L);
    }

    @Test
    void passesThatBeginAfterALoadingScreenAreNamedWithEachOtherInMind() {
        play(3, () -> {});
        play(3, () -> {
            draw("quad world", 1, 3);
            draw("quad hud", 1, 6);
        });

        assertThat(catalog.list().passes())
                .extracting(PassFacts::name)
                .containsExactly("Game.quad < Game.world", "Game.quad < Game.hud");
    }

    @Test
    void passesBeyondTheLimitShareOneRow() {
        play(3, () -> IntStream.range(0, 300).forEach(i -> draw("method" + i, 1, i)));

        assertThat(catalog.list().passes())
                .hasSize(HeapBudget.PASSES)
                .extracting(PassFacts::name)
                .contains("(other passes)");
    }
}
